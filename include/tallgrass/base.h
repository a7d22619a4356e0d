// The words that every other header uses: results, ids, directions and places.
#ifndef TALLGRASS_BASE_H
#define TALLGRASS_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Define TG_BUILD_SHARED to compile the runtime as a shared library, or TG_WHOLE_PROGRAM to compile
// tallgrass.c with GCC's -fwhole-program. Its callers define nothing.
#if defined(TG_WHOLE_PROGRAM)
#define TG_EXPORT __attribute__((externally_visible))
#elif !defined(TG_BUILD_SHARED)
#define TG_EXPORT
#elif defined(_WIN32)
#define TG_EXPORT __declspec(dllexport)
#else
#define TG_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
#define TG_API extern "C" TG_EXPORT
#else
#define TG_API extern TG_EXPORT
#endif

#define TG_VERSION "0.2.0"
#define TG_TICKS_PER_SECOND 60

/// A call that fails changes nothing.
typedef enum tg_result {
    TG_OK,
    TG_ERR_MEMORY,      ///< A block is too small, or is not aligned as the call asks.
    TG_ERR_DAMAGED,     ///< The bytes are cut short, altered, or not that kind of thing.
    TG_ERR_VERSION,     ///< The bytes come from a release that this one cannot read.
    TG_ERR_OTHER_WORLD, ///< The snapshot belongs to another pack or other capacities.
    TG_ERR_UNKNOWN,     ///< The id or name is not in this pack.
    TG_ERR_RANGE,       ///< The value is outside what is allowed.
    TG_ERR_BLOCKED,     ///< Nobody can stand there.
    TG_ERR_BUSY,        ///< The player does not have control.
    TG_ERR_NO_REQUEST,  ///< The world is not waiting for a reply.
} tg_result;

/// A short sentence for a log. Never NULL.
TG_API const char *tg_result_text(tg_result result);

/// Where and why bytes were refused. The strings are static.
typedef struct tg_fault {
    const char *part;  ///< Such as "header" or "maps".
    const char *cause; ///< Such as "it is cut short".
    uint32_t offset;   ///< In bytes from the start.
} tg_fault;

/// Names one thing of a pack, counting from 1 within its `tg_kind`; 0 names nothing. Ids change
/// when the world is edited, so store names.
typedef uint32_t tg_id;

/// In the order of a sprite sheet's rows.
typedef enum tg_direction { TG_DOWN, TG_LEFT, TG_RIGHT, TG_UP } tg_direction;

/// Where someone can stand. Tiles count from 0 at the top left. Surface 0 is the ground; a bridge
/// or an upper storey is another surface of the same tile.
typedef struct tg_place {
    uint16_t map, surface;
    int16_t x, y;
} tg_place;

/// Safe to keep across ticks: a serial is never given out twice, so once its actor is gone, calls
/// reject it. {0} names no actor.
typedef struct tg_actor {
    uint32_t slot, serial;
} tg_actor;

/// The serial of the player, who is always in slot 0.
#define TG_PLAYER_SERIAL 1U

typedef enum tg_gender { TG_GENDERLESS, TG_MALE, TG_FEMALE } tg_gender;

/// One individual, or one item from a loot table. A species of 0 is no creature.
typedef struct tg_creature {
    tg_id species;
    uint16_t level;
    uint8_t gender; ///< A `tg_gender`.
    uint8_t rare;   ///< 1 for the rare variant.
} tg_creature;

typedef struct tg_pack tg_pack;
typedef struct tg_world tg_world;

#endif
