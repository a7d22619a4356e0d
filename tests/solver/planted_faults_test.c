// Every example is proven, and each feature's room fails once a fault is planted in it.
#include "solver/proof.h"

#include <glob.h>

static tg_proof proof_of_folder(const char *folder) {
    return proof_of(build_with((tg_compile_opts){.path = folder}), (tg_solve_opts){0});
}

TEST(every_example_is_proven) {
    glob_t folders;
    assert_int_equal(glob(TG_SOURCE_DIR "/examples/*/", 0, NULL, &folders), 0);
    assert_int_equal(
        glob(TG_SOURCE_DIR "/examples/fernvale/features/*/", GLOB_APPEND, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        const tg_proof proof = proof_of_folder(folders.gl_pathv[i]);
        if (proof.verdict != TG_PROVEN) fail_msg("%s: %s", folders.gl_pathv[i], summary_of(&proof));
    }
    globfree(&folders);
}

#define UNREACHABLE "cannot be reached"
#define TRAP "can no longer reach"

static const struct fault {
    const char *room, *was, *becomes, *finding;
} faults[] = {
    // A switch removed
    {"lift", "on_step { set lift_room.open }", "", UNREACHABLE},
    {"shuttle", "on_step { set shuttle_room.open }", "", UNREACHABLE},
    {"water_level", "level 2", "level 1", UNREACHABLE},
    {"furnishing", "{ set furnishing_room.has_shelf }", "", UNREACHABLE},
    {"planes", "on_piece { set planes_room.dropped }", "", UNREACHABLE},
    {"rotor", "rotor_button { at 3 4 }", "", UNREACHABLE},
    {"slider", "P: rail { stop }", "P: rail", UNREACHABLE},
    // A ledge or a conveyor turned round
    {"clock", "#v##KKKKKKK...#", "#^##KKKKKKK...#", UNREACHABLE},
    {"platforms", "#Pooooo.>=#", "#Pooooo.<=#", UNREACHABLE},
    {"boulders", "direction left", "direction right", TRAP},
    // A trainer who walks up and blocks the way that was open while it stood still
    {"doors", "X: goal", "X: trainer guard {\nsight 2\nrepeatable\n}\ngoal { at 11 1 }",
     UNREACHABLE},
};

static const char *plant(const struct fault *fault) {
    const char *source = format_text(TG_SOURCE_DIR "/examples/fernvale/features/%s", fault->room);
    const char *text = (const char *)read_file(format_text("%s/room.tg", source)).data;
    const char *at = strstr(text, fault->was);
    if (!at) fail_msg("the room %s no longer has '%s'", fault->room, fault->was);
    assert_int_equal(shell("cp -r '%s' .", source).status, 0);
    scratch_file(
        format_text("%s/room.tg", fault->room),
        format_text("%.*s%s%s", (int)(at - text), text, fault->becomes, at + strlen(fault->was)));
    return format_text("%s/%s", scratch_folder(), fault->room);
}

TEST(a_fault_planted_in_each_room_is_found) {
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        const tg_proof proof = proof_of_folder(plant(&faults[i]));
        if (proof.verdict != TG_FAULTY || !strstr(summary_of(&proof), faults[i].finding))
            fail_msg("%s: %s", faults[i].room, summary_of(&proof));
    }
}

TEST(a_hosts_own_feature_is_not_proven) {
    const tg_proof proof =
        proof_of(build_text(TEXT_MAP("@H#X", "X: goal\nH: host_feature gate { kind gate }")),
                 (tg_solve_opts){0});
    assert_int_equal(proof.verdict, TG_NOT_PROVEN);
    assert_contains(summary_of(&proof), "only the host knows");
}
