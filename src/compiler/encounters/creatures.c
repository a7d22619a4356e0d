// `creature` blocks: what a species is like wherever it is met.
#include "compiler/encounters/model.h"
#include "compiler/wild/wild.h"

static void take_share(tg_cursor *in, tg_pack_species *species, bool female) {
    const uint32_t share = (uint32_t)((tg_take_decimal(in, 100, "a percentage") + 50) / 100);
    tg_expect(in, "%");
    species->flags |= TG_SPECIES_OWN_GENDERS;
    species->female = female ? share : TG_MILLIONTHS - share;
}

static void take_rare(tg_cursor *in, tg_pack_species *species) {
    const tg_at at = tg_here(in);
    int32_t fraction[2] = {0, 1};
    if (!tg_accept(in, "never")) tg_take_fraction(in, fraction);
    if (fraction[0] > fraction[1]) {
        tg_error(in->build, at, "a chance is at most 1");
        tg_hint(in->build, "write it as 1/512 or 0.2%%");
    }
    species->rare_times = (uint32_t)fraction[0];
    species->rare_per = (uint32_t)fraction[1];
}

static tg_span take_types(tg_cursor *in) {
    tg_build *build = in->build;
    const tg_id pull = tg_built_in_variable(build, "lead_pull");
    const uint32_t first = TG_NEXT_ID(build, ids);
    do {
        const tg_at at = tg_here(in);
        TG_ADD(build, ids, (tg_id)tg_variable_word(build, pull, tg_take_name(in, "a type"), at));
    } while (tg_accept(in, ",") || tg_more(in));
    return TG_SINCE(build, ids, first);
}

void tg_define_creature(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "the name of a species");
    if (!tg_expect_end(&in) || !tg_bind_once(build, "creature", name, 0, at)) return;
    const tg_id id = tg_mention(build, TG_KIND_SPECIES, name, at);

    tg_pack_species species = TG_OUT(build, species)[id];
    uint32_t gender_keys = 0;
    for (tg_keys keys = tg_keys_of(build, statement->block, "a creature"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "female") || tg_key_is(&keys, "male")) {
            take_share(&keys.in, &species, keys.statement->key[0] == 'f');
            gender_keys |= keys.statement->key[0] == 'f' ? 1 : 2;
        } else if (tg_key_is(&keys, "genderless")) {
            species.flags |= TG_SPECIES_GENDERLESS;
            gender_keys |= 4;
        } else if (tg_key_is(&keys, "rare")) {
            take_rare(&keys.in, &species);
        } else if (tg_key_is(&keys, "type")) {
            species.types = take_types(&keys.in);
        } else if (tg_key_is(&keys, "fixed") && !tg_bound(name, "fixed")) {
            tg_bind(build, "fixed", name, id, at);
        }
        tg_read_nature_key(&keys, id);
    }
    if (gender_keys & (gender_keys - 1))
        tg_error(build, at, "give '%s' only one of `female`, `male` and `genderless`", name);
    TG_OUT(build, species)[id] = species;
}

void tg_allow_shuffle(tg_build *build, tg_id species, tg_word name) {
    uint32_t *flags = &TG_OUT(build, species)[species].flags;
    if (species && !(*flags & TG_SPECIES_SHUFFLED) && !tg_bound(name, "fixed"))
        *flags |= TG_SPECIES_SHUFFLED;
}
