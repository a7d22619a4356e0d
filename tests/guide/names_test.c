#include "analysis/answers/names.h"
#include "support/support.h"

static const char tables[] = "[019] # Old Name\nLand,20\n 1,BURROWL,3\n 1,MR_MOSS,3\n"
                             "[020]\nLand,20\n 1,DEWMOTH,3\n"
                             "[021] # Hidden Grotto\nLand,20\n 1,GLIMBAT,3\n";

static outcome with_list(const char *list, const char *command) {
    scratch_file("wild.txt", tables);
    scratch_file("names.txt", list);
    return shell("tallgrass %s --names names.txt", command);
}

TEST(ids_are_made_readable) {
    static const char *const cases[][2] = {{"MAP_ROUTE101", "Route 101"},
                                           {"MAP_MT_FERN_B1F", "Mt Fern B1F"},
                                           {"MAP_LAKE_OF_MIST_ROOM12", "Lake of Mist Room 12"},
                                           {"SPECIES_MR_MOSS", "Mr Moss"},
                                           {"fernRoad", "Fern Road"},
                                           {"gTowerWildMonHeaders", "Tower"},
                                           {"19", "Map 19"},
                                           {"Côte d'Or", "Côte d'Or"},
                                           {"_", "_"},
                                           {"", ""}};
    tg_build *memory = build_text("");
    for (size_t i = 0; i < TG_COUNT_OF(cases); i++)
        assert_string_equal(tg_readable(memory, cases[i][0]), cases[i][1]);
}

TEST(a_list_reads_the_same_however_it_is_typed) {
    static const char *const lists[] = {
        "19 = Fern Road, East",
        "019,Fern Road, East\r\n",
        "\uFEFF19\tFern Road, East\t\t\r",
        "19: Fern Road, East",
        "19 - Fern Road, East",
        "19 – Fern Road, East",
        "19. Fern Road, East",
        "  19   Fern Road, East  ",
        "[019] # Fern Road, East",
        "Map019 -> Fern Road, East",
        "old name = Fern Road, East # renamed",
        "Old Name - Fern Road, East",
        "notes,Map ID,Name,author\nx,19,\"Fern Road, East\",y",
        "id,name\n19.0,\"Fern Road, East\"",
        "17-19 = Fern Road, East",
        "- 19: Fern Road, East",
        "name;id\n\"Fern Road, East\";19\n",
        "My maps\n\nid;name\n;\n1;Title screen\n\"19\";\"Fern Road, East\";\n",
        "map,name,hide\n19,\"Fern Road, East\",no\n",
        "| Map | Name |\n|---|---|\n| 19 | Fern Road, East |\n"};
    for (size_t i = 0; i < TG_COUNT_OF(lists); i++) {
        const outcome result = with_list(lists[i], "odds wild.txt --map 'fern road, east'");
        if (!strstr(result.out, "19 Fern Road, East: Land") || strstr(result.err, "warning"))
            fail_msg("%s\n%s%s", lists[i], result.out, result.err);
    }
}

TEST(spoilers_are_hidden_however_they_are_typed) {
    static const char *const lists[] = {"hide 21\nhide Mr. Moss",
                                        "Hide: hidden grotto, MR_MOSS",
                                        "hide place 21\nhide species: mr moss",
                                        "Spoilers:\n- Hidden Grotto\n- Mr Moss # the ending\n",
                                        "[hide]\n021\nmr*\n",
                                        "hide Den; Moss\n21 = Den\nMR_MOSS = Moss",
                                        "Hidden Grotto (spoiler)\nMR_MOSS = hide",
                                        "id,name,hide\n19,Road,\n21,Den,yes\nMR_MOSS,,x\n",
                                        "Spoilers\nPlaces:\n21\nSpecies:\nMr Moss\n",
                                        "Spoilers:\n21 = Den\nMr Moss\nNames:\n19 = Road",
                                        "21 hide\nMr Moss - hidden"};
    for (size_t i = 0; i < TG_COUNT_OF(lists); i++) {
        const outcome result = with_list(lists[i], "guide wild.txt -o site");
        if (!strstr(result.out, "2 places, 2 species") || *result.err)
            fail_msg("%s\n%s%s", lists[i], result.out, result.err);
    }
}

TEST(a_misspelt_spoiler_stops_a_guide_but_not_the_odds) {
    const char *list = "19 = Road\nhide Glimbta\nDewmot (spoiler)\n";
    const outcome result = with_list(list, "guide wild.txt -o site");
    assert_int_equal(result.status, 1);
    assert_contains(result.err,
                    "names.txt:2:6: error: found no place or species to hide called 'Glimbta'");
    assert_contains(result.err, "GLIMBAT");
    assert_contains(result.err, "names.txt:3:1: error");
    assert_int_not_equal(shell("test -e site").status, 0);
    assert_contains(with_list(list, "odds wild.txt").out, "GLIMBAT");
}

TEST(a_line_that_does_nothing_is_reported) {
    const outcome result = with_list("Old Nmae = Road\nGLIMBAT\n", "odds wild.txt");
    assert_contains(result.err, "no place or species is called 'Old Nmae'");
    assert_contains(result.err, "neither names nor hides 'GLIMBAT'");
    assert_int_equal(shell("tallgrass odds wild.txt --names absent.txt").status, 1);
}

TEST(where_and_diff_use_the_names_and_the_odds_columns_stay) {
    const char *list = "20 = Moth Field\nDEWMOTH = Dewy";
    assert_contains(with_list(list, "where wild.txt dewy").out, "20 Moth Field: Land");
    scratch_file("new.txt", "[020]\nLand,20\n 1,PADLET,3\n");
    assert_contains(with_list(list, "diff wild.txt new.txt --map 'Moth Field'").out,
                    "20 Moth Field: Land");
    assert_string_equal(with_list(list, "odds wild.txt --format tsv").out,
                        shell("tallgrass odds wild.txt --format tsv").out);
}

TEST(a_broken_or_empty_list_is_reported) {
    const outcome result =
        with_list("id,name,hide\n21,\"Two\nlines\",yes\n", "guide wild.txt -o site");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "names.txt:2:1: error: a quote is not closed");
    assert_contains(with_list("id,name\n", "guide wild.txt -o site").err,
                    "names and hides nothing");
}

TEST(a_world_s_map_answers_to_its_given_name) {
    scratch_file("world.tg", "import \"wild.txt\"\n" NAMED_MAP("field", "@,\n", "encounters 20"));
    assert_contains(with_list("field = Long Acre", "odds world.tg --map 'long acre'").out,
                    "DEWMOTH");
    assert_int_equal(with_list("field = Long Acre", "guide world.tg -o site").status, 0);
    assert_int_equal(shell("grep -q 'Long Acre' site/index.html").status, 0);
}
