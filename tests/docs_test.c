// Runs the examples in README.md and docs/*.md. `make test ONLY=docs_test PAGE=docs/saves.md` runs
// one page's.
//
// A page is read from top to bottom in a folder of its own, which begins like a built checkout: it
// has examples/, include/ and build/, and `tallgrass` is on the PATH. The words after a block's
// opening ``` say what is done with it:
//
//   tg               A whole world. It is written to world.tg, must compile, and its tests must
//                    pass. It may import files that earlier blocks wrote.
//   ANY file=PATH    Written to PATH, for later blocks to use. For a world of several files, put
//                    them in one folder: `tg file=town/a.tg`, `text file=town/wild.txt`. A folder
//                    with a `tg` block is tested as one world, at the next heading or console
//                    block.
//   ANY source=PATH  Must be the same text as that file of the project.
//   console          Each line that begins with `$ ` is a command; `\` at its end continues it. It
//                    must exit with 0 and print the lines below it, standard error included. There,
//                    `...` stands for any text in a line, and alone on a line for any lines. Each
//                    command starts in the page's folder, so `cd` does not last.
//   c                Must compile as the body of a function, or as a file if it has an #include.
//                    The public headers, `pack` and `world` are in scope, and the host's own
//                    functions need no declaration.
//   ... fails        A `tg` block must have an error; a `console` block a command that fails.
//   ... fragment     Not checked: for a part of a world or of a program.
//
// Blocks of other languages, such as `sh` and `text`, are only shown here; support/run-page runs
// those of installing.md and lua.md. Relative links must lead to files.
#include "support/support.h"

#include <glob.h>
#include <unistd.h>

typedef struct block {
    uint32_t line;
    const char *language, *file, *source;
    bool fails, fragment;
    char *text;
} block;

typedef struct page {
    const char *name, *folder;
    tg_buffer *faults;
    const char *pending_world; ///< Written, and waiting for the rest of its files.
    block pending_block;
} page;

static void fault(const page *doc, uint32_t line, const char *what, const char *details) {
    tg_buffer_print(doc->faults, "%s:%u: %s\n%s\n", doc->name, line, what, details);
}

static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static size_t line_size(const char *text) {
    const size_t size = strcspn(text, "\n");
    return size + (text[size] == '\n');
}

static char *copy(const char *text, size_t size) {
    return keep(strndup(text, size), free);
}

static outcome run_in(const page *doc, const char *command) {
    return shell("cc() { command " TG_CC " \"$@\"; }; cd %s && export LC_ALL=C && {\n%s\n} 2>&1",
                 doc->folder, command);
}

static void write_file(const page *doc, const char *path, const char *text) {
    assert_int_equal(run_in(doc, format_text("mkdir -p \"$(dirname '%s')\"", path)).status, 0);
    scratch_file(format_text("%s/%s", doc->folder, path), text);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the dots in one example
static bool matches(const char *shown, const char *printed, bool line_start) {
    for (; !after(shown, "..."); shown++, printed++) {
        if (*shown != *printed || *shown == '\0') return *shown == *printed;
        line_start = *shown == '\n';
    }
    const bool lines = line_start && shown[3] == '\n';
    for (;; printed += lines ? line_size(printed) : 1) {
        if (matches(shown + (lines ? 4 : 3), printed, lines)) return true;
        if (*printed == '\0' || (!lines && *printed == '\n')) return false;
    }
}

static const char *without_trailing_spaces(const char *text) {
    char *out = copy(text, strlen(text));
    size_t size = 0;
    for (; *text != '\0'; text++) {
        while (*text == '\n' && size > 0 && (out[size - 1] == ' ' || out[size - 1] == '\t')) size--;
        out[size++] = *text;
    }
    out[size] = '\0';
    return out;
}

static void check_console(const page *doc, const block *code) {
    bool failed = false;
    if (!after(code->text, "$ ")) fault(doc, code->line, "it must begin with `$ `", "");
    for (const char *at = code->text; after(at, "$ ");) {
        const char *shown = at + line_size(at);
        while (shown[-2] == '\\' && *shown != '\0') shown += line_size(shown);
        const char *command = copy(at + 2, (size_t)(shown - at) - 2);
        for (at = shown; *at != '\0' && !after(at, "$ ");) at += line_size(at);
        const outcome ran = run_in(doc, command);
        failed = failed || ran.status != 0;
        if (ran.status > (code->fails ? 3 : 0) ||
            !matches(without_trailing_spaces(copy(shown, (size_t)(at - shown))),
                     without_trailing_spaces(ran.out), true))
            fault(doc, code->line, format_text("status %d and this output from", ran.status),
                  format_text("$ %s%s", command, ran.out));
    }
    if (code->fails && !failed) fault(doc, code->line, "no command failed", "");
}

static void check_c(const page *doc, const block *code) {
    write_file(doc, "example.c",
               format_text(strstr(code->text, "#include")
                               ? "%s"
                               : "void example(const tg_pack *pack, tg_world *world) {{\n%s}}\n",
                           code->text));
    const outcome ran =
        run_in(doc, "cc -std=c11 -fsyntax-only -Werror -Wno-error=implicit-function-declaration "
                    "-Iinclude -include stdio.h -include stdlib.h -include string.h "
                    "$(printf ' -include %s' include/tallgrass/*.h) example.c");
    if (ran.status != 0 || strstr(ran.out, "function 'tg_"))
        fault(doc, code->line, "it does not compile", ran.out);
}

static void check_pending_world(page *doc) {
    if (!doc->pending_world) return;
    const block *code = &doc->pending_block;
    const outcome ran = run_in(
        doc, format_text("tallgrass %s '%s'", code->fails ? "check" : "test", doc->pending_world));
    if (ran.status != code->fails)
        fault(doc, code->line, code->fails ? "it has no error" : "it fails", ran.out);
    doc->pending_world = NULL;
}

static void check_world(page *doc, const block *code) {
    const char *path = code->file ? code->file : "world.tg";
    const char *slash = strchr(path, '/');
    const char *world = slash ? copy(path, (size_t)(slash - path)) : path;
    if (doc->pending_world && strcmp(doc->pending_world, world) != 0) check_pending_world(doc);
    if (!code->file) write_file(doc, path, code->text);
    doc->pending_world = world;
    doc->pending_block = *code;
    if (!slash) check_pending_world(doc);
}

static void check_block(page *doc, const block *code) {
    if (code->file) write_file(doc, code->file, code->text);
    if (code->source) {
        const bytes real = read_file(format_text(TG_SOURCE_DIR "/%s", code->source));
        if (strcmp((const char *)real.data, code->text) != 0)
            fault(doc, code->line, "it differs from", code->source);
    }
    if (code->fragment || code->source) return;
    if (strcmp(code->language, "tg") == 0) check_world(doc, code);
    if (strcmp(code->language, "c") == 0) check_c(doc, code);
    if (strcmp(code->language, "console") == 0) {
        check_pending_world(doc);
        check_console(doc, code);
    }
}

static block read_opening(const page *doc, uint32_t line, char *words) {
    const char *language = strtok(words, " \n");
    block code = {.line = line, .language = language ? language : ""};
    for (const char *word = strtok(NULL, " \n"); word; word = strtok(NULL, " \n")) {
        if (after(word, "file="))
            code.file = after(word, "file=");
        else if (after(word, "source="))
            code.source = after(word, "source=");
        else if (strcmp(word, "fails") == 0)
            code.fails = true;
        else if (strcmp(word, "fragment") == 0)
            code.fragment = true;
        else
            fault(doc, line, "unknown word after ```", word);
    }
    return code;
}

static void check_links(const page *doc, uint32_t line, const char *text) {
    const char *slash = strrchr(doc->name, '/');
    const int folder_size = slash ? (int)(slash - doc->name) : 0;
    for (const char *link = strstr(text, "]("); link; link = strstr(link + 2, "](")) {
        const char *target = copy(link + 2, strcspn(link + 2, "#)"));
        const char *path = format_text(TG_SOURCE_DIR "/%.*s/%s", folder_size, doc->name, target);
        if (!strchr(target, ':') && access(path, F_OK) != 0)
            fault(doc, line, "a link leads nowhere", target);
    }
}

/// What is wrong with a page, or "".
static const char *faults_of(const char *name, const char *text) {
    static uint32_t pages;
    tg_buffer faults = {0}, body = {0};
    tg_buffer_text(&faults, "");
    page doc = {.name = name, .folder = format_text("page%u", ++pages), .faults = &faults};
    assert_int_equal(shell("mkdir %s && cd %s && cp -R '" TG_SOURCE_DIR "/examples' . && "
                           "ln -s '" TG_SOURCE_DIR "/include' . && ln -s '" TG_BINARY_DIR "' build",
                           doc.folder, doc.folder)
                         .status,
                     0);
    block code = {0};
    size_t indent = 0; // Of a block within a list item.
    for (uint32_t line = 1; *text != '\0'; line++, text += line_size(text)) {
        char *words = copy(text, line_size(text));
        const size_t spaces = strspn(words, " ");
        const bool fence = after(words + spaces, "```") != NULL;
        if (fence && !code.line) {
            indent = spaces;
            code = read_opening(&doc, line, words + spaces + 3);
            body.size = 0;
            tg_buffer_text(&body, "");
        } else if (fence) {
            code.text = body.text;
            check_block(&doc, &code);
            code.line = 0;
        } else if (code.line) {
            tg_buffer_text(&body, words + (spaces < indent ? spaces : indent));
        } else {
            if (*words == '#') check_pending_world(&doc);
            check_links(&doc, line, words);
        }
    }
    if (code.line) fault(&doc, code.line, "the block is never closed", "");
    check_pending_world(&doc);
    free(body.text);
    return keep(faults.text, free);
}

TEST(every_example_in_the_docs_works) {
    const char *only = getenv("PAGE");
    glob_t pages;
    assert_int_equal(
        glob(format_text(TG_SOURCE_DIR "/%s", only ? only : "docs/*.md"), 0, NULL, &pages), 0);
    if (!only) (void)glob(TG_SOURCE_DIR "/README.md", GLOB_APPEND, NULL, &pages);
    uint32_t faulty = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        const char *path = pages.gl_pathv[i];
        const char *faults =
            faults_of(after(path, TG_SOURCE_DIR "/"), (const char *)read_file(path).data);
        (void)fputs(faults, stderr);
        faulty += *faults != '\0';
    }
    globfree(&pages);
    assert_int_equal(faulty, 0);
}

#define ROOM "map room {\n  grid \"\"\"\n    @.\n  \"\"\"\n}\n"

TEST(right_examples_pass) {
    assert_string_equal(
        faults_of("x.md", "```tg file=w/a.tg\ntest \"t\" {\n  expect at room 0 0\n}\n```\n"
                          "```tg file=w/b.tg\n" ROOM "```\n```tg fragment\n}\n```\n"
                          "```tg fails\n}\n```\n[licence](LICENSE#top)\n"
                          "  ```console\n  $ ls \\\n    w\n  ...\n  b...g\n  ```\n"
                          "```console fails\n$ false\n```\n```c\ndraw(tg_tick(world));\n```\n"),
        "");
}

TEST(wrong_examples_are_caught) {
    static const char *const wrong[] = {
        "```tg\nmap {\n```\n",
        ("```tg\n" ROOM "test \"t\" {\n  expect at room 1 0\n}\n```\n"),
        "```tg file=w/a.tg\nmap {\n```\n",
        ("```tg fails\n" ROOM "```\n"),
        ("```tg fragmnet\n" ROOM "```\n"),
        "```tg\n",
        "```console\n$ echo one\ntwo\n```\n",
        "```console\n$ echo one\n```\n",
        "```console\n$ echo one; echo two\no...o\n```\n",
        "```console\n$ false\n...\n```\n",
        "```console fails\n$ true\n```\n",
        "```c\ntg_no_such_call(world);\n```\n",
        "```c\ntg_step(world);\n```\n",
        "```text source=LICENSE\nOther words\n```\n",
        "[gone](docs/gone.md)\n",
    };
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_contains(faults_of("x.md", wrong[i]), "x.md:1: ");
}
