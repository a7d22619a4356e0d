// Weighted choice on its own: no pack, no world. Hand it weights and get back their indexes.
#ifndef TALLGRASS_PICK_H
#define TALLGRASS_PICK_H

#include "tallgrass/base.h"

/// A random stream (xoshiro128**). Plain data: copy it to save it.
typedef struct tg_random {
    uint32_t words[4];
} tg_random;

/// Different `stream` numbers give unrelated streams from one seed.
TG_API void tg_random_seed(tg_random *random, uint64_t seed, uint32_t stream);
/// A number from 0 to `bound` - 1, with no bias. 0 when `bound` is 0.
TG_API uint32_t tg_random_below(tg_random *random, uint32_t bound);

/// Weights prepared so that a choice takes constant time. It holds no pointers.
typedef struct tg_picker tg_picker;

/// The bytes that a picker of `count` weights needs, or 0 above 16 million weights.
TG_API size_t tg_picker_size(uint32_t count);
/// Builds a picker in `memory`, aligned to 4. Weights may be 0. Fails with TG_ERR_MEMORY, or with
/// TG_ERR_RANGE unless their sum is from 1 to UINT32_MAX.
TG_API tg_result tg_picker_init(void *memory, size_t size, const uint32_t *weights, uint32_t count,
                                tg_picker **out);
TG_API uint32_t tg_picker_total(const tg_picker *picker);

/// The index that a roll from 0 to total - 1 falls on: with weights 40, 5, 15, rolls 0 to 39 give
/// 0, rolls 40 to 44 give 1 and the rest give 2. A larger roll gives the number of weights.
TG_API uint32_t tg_pick(const tg_picker *picker, uint32_t roll);
/// The same as `tg_pick(picker, tg_random_below(random, total))`.
TG_API uint32_t tg_draw(const tg_picker *picker, tg_random *random);

#endif
