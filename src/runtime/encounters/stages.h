// The closed set of numbers that a rule's modifiers work on. docs/rules.md says what each does.
#ifndef TG_RUNTIME_ENCOUNTERS_STAGES_H
#define TG_RUNTIME_ENCOUNTERS_STAGES_H

#include <stdint.h>

/// What a stage's fraction becomes once every modifier has had its turn.
typedef enum tg_stage_form {
    TG_FORM_FRACTION, ///< At least 0.
    TG_FORM_CHANCE,   ///< From 0 to 1.
    TG_FORM_COUNT,    ///< Rounded up, and at least 0. A switch is on above 0.
    TG_FORM_SIGNED,   ///< Rounded up.
} tg_stage_form;

// Each is X(name, form). All start at 0, but for `rate` and `chance`.
#define TG_STAGES(X)                                                                               \
    X(off, COUNT)                                                                                  \
    X(certain, COUNT)                                                                              \
    X(rate, FRACTION)                                                                              \
    X(unit, COUNT)                                                                                 \
    X(out_of, COUNT)                                                                               \
    X(chance, FRACTION)                                                                            \
    X(grace, FRACTION)                                                                             \
    X(grace_fades_at, COUNT)                                                                       \
    X(grace_rate, COUNT)                                                                           \
    X(grace_anywhere, COUNT)                                                                       \
    X(grace_restarts_with, SIGNED)                                                                 \
    X(luck_every, COUNT)                                                                           \
    X(new_ground, CHANCE)                                                                          \
    X(turns, COUNT)                                                                                \
    X(surf_resets, COUNT)                                                                          \
    X(pull, CHANCE)                                                                                \
    X(pull_evenly, COUNT)                                                                          \
    X(row_reroll, CHANCE)                                                                          \
    X(mirror, CHANCE)                                                                              \
    X(shuffle, SIGNED)                                                                             \
    X(level_peak, COUNT)                                                                           \
    X(level_top, CHANCE)                                                                           \
    X(level_reroll, CHANCE)                                                                        \
    X(level_drop, COUNT)                                                                           \
    X(level_up, COUNT)                                                                             \
    X(level_down, COUNT)                                                                           \
    X(level_scale, FRACTION)                                                                       \
    X(level_add, SIGNED)                                                                           \
    X(level_min, COUNT)                                                                            \
    X(level_max, COUNT)                                                                            \
    X(repel_below, COUNT)                                                                          \
    X(deter, CHANCE)                                                                               \
    X(deter_below, COUNT)                                                                          \
    X(deter_first, COUNT)                                                                          \
    X(deter_roamers, COUNT)                                                                        \
    X(double, CHANCE)                                                                              \
    X(repel_second, COUNT)                                                                         \
    X(genders, COUNT)                                                                              \
    X(force_female, CHANCE)                                                                        \
    X(force_male, CHANCE)                                                                          \
    X(rare, CHANCE)                                                                                \
    X(rare_rolls, COUNT)                                                                           \
    X(force_rare, COUNT)                                                                           \
    X(forbid_rare, COUNT)                                                                          \
    X(roamers, CHANCE)                                                                             \
    X(roamer_jump, CHANCE)                                                                         \
    X(roamer_warp_jump, CHANCE)                                                                    \
    X(roamer_stray, CHANCE)                                                                        \
    X(roamer_avoids, COUNT)                                                                        \
    X(outbreaks, COUNT)                                                                            \
    X(hotspots, COUNT)                                                                             \
    X(hotspot_count, COUNT)                                                                        \
    X(hotspot_skip, COUNT)                                                                         \
    X(hotspot_seed, SIGNED)                                                                        \
    X(radar_recharge, COUNT)                                                                       \
    X(vigorous_patch, CHANCE)                                                                      \
    X(rare_patch, CHANCE)                                                                          \
    X(chain_keep, CHANCE)                                                                          \
    X(exclusives, COUNT)

#define TG_STAGE_ID(name, form) TG_STAGE_##name,
typedef enum tg_stage { TG_STAGES(TG_STAGE_ID) TG_STAGE_COUNT } tg_stage;

typedef enum tg_modifier_op {
    TG_MODIFY_BLOCK, ///< Only lends its conditions to the modifiers that it covers.
    TG_MODIFY_SET,
    TG_MODIFY_DEFAULT,        ///< Sets, unless the table has a rate.
    TG_MODIFY_UNLESS_PERCENT, ///< Sets, unless the table's rate is a percentage.
    TG_MODIFY_ADD,
    TG_MODIFY_SUBTRACT,
    TG_MODIFY_TIMES,
    TG_MODIFY_TIMES_ROUNDED, ///< Rounds down, unless an exact fraction was applied before.
    TG_MODIFY_AT_LEAST,
    TG_MODIFY_AT_MOST,
    TG_MODIFY_COUNT
} tg_modifier_op;

static inline uint64_t tg_common_divisor(uint64_t a, uint64_t b) {
    while (b != 0) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
