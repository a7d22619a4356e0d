// A world's own tests, as `tallgrass test` runs them.
#ifndef TG_COMPILER_MODEL_TESTS_H
#define TG_COMPILER_MODEL_TESTS_H

#include "compiler/syntax/syntax.h"

typedef enum tg_test_action {
    TG_TEST_PRESS,        ///< `text` is keys, to be pressed `number` times over.
    TG_TEST_SET,          ///< The variable `id` to `number`.
    TG_TEST_START,        ///< At `place`, facing `number`.
    TG_TEST_REPLY,        ///< With `number`, or with the choice that reads `text`.
    TG_TEST_CALL,         ///< The script `id`.
    TG_TEST_RELOAD,       ///< Saves, and loads the save.
    TG_TEST_EXPECT_EVENT, ///< `text`, with `fields`.
    TG_TEST_EXPECT_NO,    ///< The same, which must not come before the keys run out.
    TG_TEST_EXPECT_AT,    ///< The player at `place`; on its surface if `number` is set.
    TG_TEST_EXPECT_TRUE,  ///< The expression `id`, written as `text`.
} tg_test_action;

/// Without a key, any field of the event may have the value.
typedef struct tg_test_field {
    tg_word key, value;
} tg_test_field;

typedef struct tg_test_step {
    tg_test_action action;
    tg_at at;
    tg_word text;
    tg_id id;
    int32_t number;
    tg_place place;
    TG_LIST(tg_test_field) fields;
} tg_test_step;

typedef struct tg_model_test {
    tg_word name;
    tg_at at;
    bool has_seed;
    uint32_t seed;
    TG_LIST(tg_test_step) steps;
} tg_model_test;

#endif
