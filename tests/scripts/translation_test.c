#include "support/support.h"

static const char world_text[] =
    "var n = 7\n" TEXT_MAP("@\nS\n", "S: sign { script {\nsay \"Take {n}.\" as take\n"
                                     "ask \"More?\" as more { \"Yes\" as yes }\n} }");

#define ENTRY(key, original, text)                                                                 \
    "msgctxt \"" key "\"\nmsgid \"" original "\"\nmsgstr \"" text "\"\n\n"
#define TAKE ENTRY("take", "Take {n}.", "Nimm {n}.")
#define REST ENTRY("more", "More?", "Mehr?") ENTRY("yes", "Yes", "Ja")

static tg_build *checked(const char *po) {
    const tg_memory_file files[] = {{"world.tg", world_text, 0}, {"de.po", po, 0}, {0}};
    return build_with(
        (tg_compile_opts){.path = ".", .loader = tg_memory_loader(files), .strict = true});
}

static const char *taken(const tg_build *build) {
    const tg_pack *pack = pack_of(build);
    return tg_translate(pack, tg_find(pack, TG_KIND_MESSAGE, "take"), tg_find_language(pack, "de"));
}

TEST(files_as_translators_save_them_give_the_same_text) {
    static const char *const forms[] = {
        TAKE REST,
        "\xEF\xBB\xBF" TAKE REST,
        REST "msgctxt \"take\"\r\nmsgid \"Take {n}.\"\r\nmsgstr \"Nimm {n}.\"",
        REST "msgctxt \"take\"\rmsgid \"Take {n}.\"\rmsgstr \"Nimm {n}.\"\r",
        REST "  msgctxt\t\"take\" \nmsgid \"\"\n\"Take \"\n\"{n}.\"\nmsgstr\n\"Ni\" \"mm {n}.\"\n",
        "#, fuzzy\nmsgid \"\"\nmsgstr \"Language: de_DE\\nX-Generator: Poedit 3.2\\n\"\n" TAKE REST,
        REST "#, fuzzy\n#~ msgctxt \"take\"\n#~ msgid \"Old\"\n#~ msgstr \"Alt\"\n\n" TAKE,
        REST "# not fuzzy\n#. note\n#: world.tg:1\n#, python-brace-format\n#| msgid \"x\"\n" TAKE,
        REST "msgid \"Take {n}.\"\nmsgstr \"Nimm {n}.\"\n",
        REST ENTRY("take", "Take {n}.", "\\116\\x69mm {n}."),
        REST ENTRY("take", "Old", "Alt") TAKE TAKE,
        REST "msgctxt \"take\"\nmsgid \"Take {n}.\"\nmsgid_plural \"x\"\n"
             "msgstr[0] \"Nimm {n}.\"\nmsgstr[1] \"y\"\nmsgstr[2] \"z\"\n",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        const tg_build *build = checked(forms[i]);
        assert_string_equal(diagnostics_of(build), "");
        assert_string_equal(taken(build), "Nimm {n}.");
    }
}

TEST(check_finds_what_cannot_be_trusted_and_the_original_is_shown) {
    static const char *const cases[][2] = {
        {REST, "'take' has no translation into de"},
        {ENTRY("take", "Take {n}.", "") REST, "'take' has no translation into de"},
        {"#, fuzzy, python-brace-format\n" TAKE REST,
         "de.po:2:1: warning: this translation is marked fuzzy"},
        {ENTRY("take", "Have {n}.", "Nimm {n}.") REST, "the text has changed"},
        {ENTRY("give", "Take {n}.", "Nimm {n}.") REST, "no text has the key 'give'"},
        {ENTRY("take", "Take {n}.", "Nimm {N}.") REST, "the translation has {N}"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const tg_build *build = checked(cases[i][0]);
        assert_contains(diagnostics_of(build), cases[i][1]);
        assert_string_equal(taken(build), "Take {n}.");
    }
    const tg_build *build = checked(ENTRY("take", "Take {n}.", "Nimm.") REST);
    assert_contains(diagnostics_of(build), "leaves out {n}");
    assert_string_equal(taken(build), "Nimm.");
}

TEST(every_broken_entry_is_reported_at_its_line) {
    const tg_build *build = checked(ENTRY("a", "x", "say \"hi\"") ENTRY(
        "b", "x", "a\\qb") "msgid \"open\nmsgstr \"\"\n\nmsgid \"alone\"\n");
    assert_null(tg_build_pack(build));
    assert_contains(diagnostics_of(build), "de.po:3:14: error: expected text in straight");
    assert_contains(diagnostics_of(build), "de.po:7:10: error: this is no escape");
    assert_contains(diagnostics_of(build), "de.po:9:7: error: this text has no closing quote");
    assert_contains(diagnostics_of(build), "de.po:12:1: error: this entry has no msgstr");
    assert_contains(diagnostics_of(checked(ENTRY("yes", "Yes", "J\xE4"))), "not UTF-8");
    assert_contains(diagnostics_of(checked(ENTRY("yes", "Yes", "J\\344"))), "not UTF-8");
    assert_contains(diagnostics_of(checked(REST ENTRY("yes", "Yes", "Jo"))), "two translations");
}

TEST(a_file_cut_anywhere_is_read_or_refused) {
    static const char whole[] =
        "#, fuzzy\n" ENTRY("take", "a\\x41\\101\\\"", "{n") "msgstr[1] \"\"";
    for (size_t size = 0; size < sizeof whole; size++) {
        const tg_build *build = checked(format_text("%.*s", (int)size, whole));
        assert_true(tg_build_pack(build) || strstr(diagnostics_of(build), "de.po:"));
    }
}

TEST(a_language_changes_the_words_and_never_the_state) {
    tg_world *plain = world_of(world_text);
    tg_world *german = world_from(pack_of(checked(TAKE REST)), (tg_world_opts){.seed = 1});
    tg_use_language(german, 1);
    tg_step(plain, TG_INPUT_ACTION);
    tg_step(german, TG_INPUT_ACTION);
    assert_true(tg_hash(plain) == tg_hash(german));
    char text[32];
    tg_fill_in(german, tg_pending(german)->message, NULL, text, sizeof text);
    assert_string_equal(text, "Nimm 7.");
    assert_contains(press(german, ""), "'text':'Mehr?','key':'more','choices':['Ja']");
    assert_string_equal(tg_translate(tg_world_pack(german), 9999, 1), "");
}

TEST(the_closest_language_is_found) {
    const tg_pack *pack = pack_of(build_files((const tg_memory_file[]){{"world.tg", world_text, 0},
                                                                       {"a/pt_BR.po", TAKE, 0},
                                                                       {"b/pt.po", TAKE, 0},
                                                                       {"b/pt_BR.po", REST, 0},
                                                                       {"ja_JP.po", TAKE, 0},
                                                                       {0}}));
    static const char *const cases[][2] = {
        {"pt", "pt"},    {"PT-br", "pt_BR"},       {"pt_PT", "pt"},
        {"ja", "ja_JP"}, {"pt_BR.UTF-8", "pt_BR"}, {"jam", ""},
        {"", ""}};
    assert_int_equal(tg_count(pack, TG_KIND_LANGUAGE), 3);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(tg_name(pack, TG_KIND_LANGUAGE, tg_find_language(pack, cases[i][0])),
                            cases[i][1]);
}

TEST(a_filled_in_template_comes_back_whole) {
    scratch_file(
        "w.tg", "var n = 2\n" TEXT_MAP("@\nS\n", "S: sign s { say \"a \\\"b\\\" \\\\ {n}\\nc\" }"));
    const outcome written = shell("tallgrass strings .");
    assert_contains(written.out,
                    "#. Arguments: n\n#: w.tg:7\n#, python-brace-format\n"
                    "msgctxt \"m.s.say\"\nmsgid \"\"\n\"a \\\"b\\\" \\\\ {n}\\n\"\n\"c\"\n");
    assert_lacks(written.out, "not_enough");
    const outcome ran =
        shell("tallgrass strings . | sed '/\"c\"/{n;s/\"\"/\"{n}!\"/;}' >fr.po && "
              "tallgrass build . -o w.pack && tallgrass run w.pack --input a --language fr");
    assert_contains(ran.out, "\"2!\"");
    assert_contains(shell("tallgrass run . --language klingon").err, "the world has fr");
}
