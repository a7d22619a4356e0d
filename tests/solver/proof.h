// What the solver's tests share.
#ifndef TG_TESTS_SOLVER_PROOF_H
#define TG_TESTS_SOLVER_PROOF_H

#include "support/support.h"
#include "tallgrass/solve.h"

/// Follows a finding's replay in a new world, which must end where the finding says.
static inline tg_world *replayed(const tg_pack *pack, const tg_finding *finding) {
    assert_non_null(finding->replay);
    tg_driver *driver = tg_driver_from_replay("finding", finding->replay, strlen(finding->replay));
    tg_world *world = world_from(pack, tg_driver_opts(driver));
    bool touched = false;
    while (tg_driver_step(driver, world)) {
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++)
            touched =
                touched || (events[i].kind == TG_EVENT_TOUCH && events[i].object == finding->goal);
    }
    const bool clean = !tg_driver_error(driver) && !tg_driver_warnings(driver);
    tg_driver_free(driver);
    assert_true(clean);
    assert_int_equal(touched, finding->kind == TG_FINDING_SOLUTION);
    const tg_place at = tg_view_player(world).at;
    if (finding->kind == TG_FINDING_TRAP && tg_has_control(world))
        assert_memory_equal(&at, &finding->at, sizeof at);
    return world;
}

/// Solves, and checks every finding's replay.
static inline tg_proof proof_of(tg_build *build, tg_solve_opts opts) {
    const tg_pack *pack = pack_of(build);
    const tg_proof proof = tg_solve(build, &opts);
    for (uint32_t i = 0; i < proof.finding_count; i++)
        if (proof.findings[i].kind != TG_FINDING_UNVISITED) replayed(pack, &proof.findings[i]);
    return proof;
}

/// The verdict, the findings and the doubts, a line each.
static inline const char *summary_of(const tg_proof *proof) {
    static const char *const verdicts[] = {"proven", "faulty", "not proven"};
    const char *text = verdicts[proof->verdict];
    for (uint32_t i = 0; i < proof->finding_count; i++)
        text = format_text("%s\n%s", text, proof->findings[i].message);
    for (uint32_t i = 0; i < proof->doubt_count; i++)
        text = format_text("%s\n%s", text, proof->doubts[i]);
    return text;
}

#endif
