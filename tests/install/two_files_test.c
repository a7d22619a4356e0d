// The runtime as tallgrass.h and tallgrass.c, and what other languages need of its interface.
#include "support/support.h"

#define STRICT "-pedantic-errors -Wall -Wextra -Wconversion -Wshadow -Werror"

static const char *succeed(const char *command) {
    const outcome ran = shell("%s", command);
    if (ran.status != 0) fail_msg("%s\n%s%s", command, ran.out, ran.err);
    return ran.out;
}

static void generate(void) {
    succeed("cmake -DOUTPUT=. -P '" TG_SOURCE_DIR "/cmake/two_files.cmake'");
}

// A redefinition here means that two files of the runtime use one name: rename either.
TEST(the_two_files_are_strict_c11_with_no_name_used_twice) {
    generate();
    succeed("gcc -std=c11 " STRICT " -fsyntax-only tallgrass.c");
    succeed("clang -std=c11 " STRICT " -fsyntax-only tallgrass.c");
    succeed(
        "clang -std=c11 -pedantic-errors -ffreestanding -nostdlibinc -fsyntax-only tallgrass.c");
}

TEST(the_header_compiles_as_cpp_with_c_linkage) {
    generate();
    scratch_file("host.cpp",
                 "#include \"tallgrass.h\"\nvoid tick(tg_world *w) { tg_step(w, 0); }\n");
    assert_contains(succeed("clang -std=c++11 " STRICT " -c host.cpp && nm host.o"), "U tg_step\n");
    succeed("clang -std=c++20 " STRICT " -fsyntax-only host.cpp");
}

/// The words of a file that a compiler with no extensions would see, and would not know.
static const char *extensions_in(const char *file) {
    return succeed(format_text(
        "sed '/^#include </d' %s >bare.c && gcc -std=c11 -E -P -undef bare.c >seen.c && "
        "{ grep -Eo '\\b__[A-Za-z]\\w*|#pragma.*|\\b(asm|typeof)\\b' seen.c || true; }",
        file));
}

TEST(every_extension_is_behind_a_guard) {
    generate();
    succeed("sed -i '/^#include </d' tallgrass.h");
    assert_string_equal(extensions_in("tallgrass.c"), "");
    scratch_file("a.c",
                 "#ifdef __GNUC__\n__attribute__((cold))\n#endif\nint n = __builtin_clz(1);\n");
    assert_string_equal(extensions_in("a.c"), "__builtin_clz\n");
}

TEST(the_two_files_reach_the_state_that_the_library_does) {
    generate();
    scratch_file("host.c", "#include <stdio.h>\n#include <stdlib.h>\n#include \"tallgrass.h\"\n"
                           "static uint64_t bytes[1 << 17];\n"
                           "int main(void) {\n"
                           "  const tg_pack *pack; tg_world *world; tg_random keys;\n"
                           "  size_t size = fread(bytes, 1, sizeof bytes, stdin);\n"
                           "  if (tg_pack_open(bytes, size, &pack, NULL)) return 1;\n"
                           "  static uint64_t state[1 << 14], scratch[1 << 16];\n"
                           "  tg_memory memory = {state, sizeof state, scratch, sizeof scratch};\n"
                           "  if (tg_world_init(pack, NULL, memory, &world)) return 1;\n"
                           "  tg_random_seed(&keys, 1, 0);\n"
                           "  for (uint32_t i = 1; i <= 100000; i++) {\n"
                           "    tg_step(world, 1U << tg_random_below(&keys, 5));\n"
                           "    if (tg_pending(world)) tg_reply(world, 0);\n"
                           "    if (i % 1000 == 0) printf(\"%llx\\n\", 0ULL + tg_hash(world));\n"
                           "  }\n}\n");
    succeed("tallgrass build '" TG_SOURCE_DIR "/examples/fernvale' -o world.pack");
    const char *hashes = succeed("gcc -std=c11 host.c tallgrass.c && ./a.out <world.pack");
    assert_int_equal(count_of(hashes, "\n"), 100);
    assert_string_equal(
        hashes, succeed(TG_CC " host.c '" TG_BINARY_DIR "/libtallgrass.a' && ./a.out <world.pack"));
}

/// What a foreign function interface cannot describe, as clang's syntax tree shows it: a variadic
/// function, a union, a bit-field (a field with a constant under it), and a field of an enum's
/// type, whose size is the compiler's choice.
static const char *obstacles_in(const char *headers) {
    return succeed(format_text(
        "cat %s | clang -xc -ffreestanding -I'" TG_SOURCE_DIR "/include' -fsyntax-only "
        "-Xclang -ast-dump -Xclang -ast-dump-filter=tg_ - >tree && "
        "awk '/[.][.][.][)]/ && /FunctionDecl|FieldDecl|TypedefDecl/ { print \"variadic\" } "
        "/RecordDecl.* union / { print \"union\" } "
        "field && /ConstantExpr/ { print \"bit-field\" } "
        "/FieldDecl.*:.enum / { print \"enum\" } { field = /FieldDecl/ }' tree",
        headers));
}

TEST(other_languages_can_describe_the_whole_interface) {
    generate();
    assert_string_equal(obstacles_in("tallgrass.h"), "");
    const char *others = obstacles_in("'" TG_SOURCE_DIR "'/include/tallgrass/*.h");
    assert_int_equal(count_of(others, "\n"), count_of(others, "enum\n"));

    scratch_file("a.h", "void tg_log(const char *format, ...);\ntypedef enum tg_e { TG_E } tg_e;\n"
                        "struct tg_s { int flag : 1; union { int a; } u; tg_e e; };\n");
    assert_string_equal(obstacles_in("a.h"), "variadic\nbit-field\nunion\nenum\n");
}
