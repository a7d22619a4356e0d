// Tells JavaScript where the compiler put each field of the public structs, and what each constant
// is, so that neither is typed in twice. package/src/runtime/layout.js reads the rows.
#ifndef TG_WEB_LAYOUT_H
#define TG_WEB_LAYOUT_H

#include "tallgrass/answers.h"
#include "tallgrass/tallgrass.h"

/// Three words, in a list that ends with zeros. `type` is "struct", with its size as the `value`;
/// that of a field of the last struct, with its offset; "enum"; or "constant", of the last enum.
typedef struct tg_web_row {
    const char *name, *type;
    uint32_t value;
} tg_web_row;

// clang-format off
#define TYPE_NAME(field) _Generic((field), \
    bool: "bool", uint8_t: "u8", uint16_t: "u16", int16_t: "i16", uint32_t: "u32", int32_t: "i32", \
    uint64_t: "u64", double: "f64", const char *: "text", \
    tg_actor: "tg_actor", tg_creature: "tg_creature", tg_place: "tg_place", \
    tg_properties: "tg_properties", tg_table_info: "tg_table_info", \
    tg_species_odds: "tg_species_odds", tg_standing: "tg_standing", tg_unknown: "tg_unknown")

#define STRUCT(type) {#type, "struct", sizeof(type)}
#define FIELD_AS(name, type, field) {#name, TYPE_NAME(((type *)0)->field), offsetof(type, field)}
#define FIELD(type, field) FIELD_AS(field, type, field)
/// A pointer or a size.
#define WORD_AS(name, type, field) {#name, "u32", offsetof(type, field)}
#define WORD(type, field) WORD_AS(field, type, field)
#define ENUM(type) {#type, "enum", 0}
#define CONSTANT(name) {#name, "constant", (uint32_t)(name)}
// clang-format on

#endif
