// Translations. The language is kept in the handle, so it is in no hash, snapshot, save or replay.
#include "runtime/script/script.h"

const char *tg_translate(const tg_pack *pack, tg_id message, tg_id language) {
    const tg_span texts = TG_ROW_OR_ZERO(pack, languages, language)->texts;
    const tg_string text =
        message - 1 < texts.count ? TG_ROWS(pack, ids)[texts.first + message - 1] : 0;
    return text ? tg_text(pack, text) : tg_message_text(pack, message);
}

void tg_use_language(tg_world *world, tg_id language) {
    world->language = language;
}

/// 0 at the end of a name, and `_` between its parts.
static int folded(char byte) {
    if (byte == '-' || byte == '@') return '_';
    return byte == '.' ? 0 : tg_fold_case(byte);
}

/// More for each leading part that two names share, and more again where they end there.
static uint32_t likeness(const char *name, const char *wanted) {
    uint32_t score = 0;
    for (;; name++, wanted++) {
        const int a = folded(*name), b = folded(*wanted);
        const bool part_ends = (a == 0 || a == '_') && (b == 0 || b == '_');
        if (part_ends) score += 4U + (a == 0) + (b == 0);
        if (a != b || a == 0) return score;
    }
}

tg_id tg_find_language(const tg_pack *pack, const char *name) {
    tg_id best = 0;
    uint32_t best_score = 0;
    for (tg_id id = 1; name && id < TG_ROW_COUNT(pack, languages); id++) {
        const uint32_t score = likeness(tg_name(pack, TG_KIND_LANGUAGE, id), name);
        if (score <= best_score) continue;
        best = id;
        best_score = score;
    }
    return best;
}
