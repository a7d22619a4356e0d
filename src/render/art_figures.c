// Built-in pictures of people, creatures and things. A name's seed picks shapes and colours.
#include "render/art.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define OUTLINE 0xFF30283CU
#define WHITE 0xFFFCF8E8U
#define BLUSH 0xFFF09088U

// clang-format off
static const char *const head_front[] = {
    ".....kkkkkk.....",
    "...kkhhhhhhkk...",
    "..khhHHhhhhhhk..",
    "..khHHhhhhhhhk..",
    ".khhhhhhhhhhhhk.",
    ".khhhshhhhshhhk.",
    ".khhssssssssshk.",
    ".khsskssssksshk.",
    "..kssksssskssk..",
    "..ksrssssssrsk..",
    "...kksssssskk...",
    NULL,
};
static const char *const head_side[] = {
    ".....kkkkkk.....",
    "...kkhhhhhhkk...",
    "..khhHHhhhhhhk..",
    "..khHHhhhhhhhk..",
    ".khhhhhhhhhhhhk.",
    ".khhshhhhhhhhhk.",
    "..kssssshhhhhhk.",
    "..kskssshhhhhhk.",
    "..kskssssshhhk..",
    "..kssrsssshhhk..",
    "...kksssskkkk...",
    NULL,
};
static const char *const head_back[] = {
    ".....kkkkkk.....",
    "...kkhhhhhhkk...",
    "..khhHHhhhhhhk..",
    "..khHHhhhhhhhk..",
    ".khhhhhhhhhhhhk.",
    ".khhhhhhhhhhhhk.",
    ".khhhhhhhhhhhhk.",
    ".khhhhhhhhhhhhk.",
    "..khhhhhhhhhhk..",
    "..kshhhhhhhhsk..",
    "...kkhhhhhhkk...",
    NULL,
};
static const char *const hat[] = {
    ".....kkkkkk.....",
    "....kyyyyyyk....",
    "...kyywyyyyyk...",
    ".kkkCCCCCCCCkkk.",
    "kyyyyyyyyyyyyyyk",
    ".kkkkkkkkkkkkkk.",
    NULL,
};
static const char *const body_front[] = {
    "...kcckkkkcck...",
    "..kcCccwwccCck..",
    "..kskccccccksk..",
    "...kkCCCCCCkk...",
    "....kppppppk....",
    "....kppkkppk....",
    "....kbbkkbbk....",
    ".....kk..kk.....",
    NULL,
};
static const char *const body_front_step[] = {
    "...kcckkkkcck...",
    "..kcCccwwccCsk..",
    "..kckcccccckk...",
    "..kskCCCCCCk....",
    "...kkppppppk....",
    "....kbbkkppk....",
    ".....kk.kbbk....",
    ".........kk.....",
    NULL,
};
static const char *const body_side[] = {
    ".....kccccck....",
    ".....kcCCcck....",
    ".....kcssCck....",
    ".....kCCCCCk....",
    ".....kppppk.....",
    ".....kppppk.....",
    "....kbbbbbk.....",
    ".....kkkkk......",
    NULL,
};
static const char *const body_side_step[] = {
    ".....kccccck....",
    "....kcCCccck....",
    "...ksskcccck....",
    "....kkCCCCCk....",
    "....kpppppppk...",
    "...kpppkkppbbk..",
    "..kbbbk..kbbk...",
    "...kkk....kk....",
    NULL,
};
static const char *const round_body[] = {
    ".....kkkkkk.....",
    "...kkcccccckk...",
    "..kcwwccccccck..",
    ".kccwccccccccck.",
    ".kcccccccccccck.",
    ".kcccccccccccck.",
    ".kccccllllcccck.",
    ".kCccllllllccCk.",
    "..kCCllllllCCk..",
    "...kkCkkkkCkk...",
    "....kk....kk....",
    NULL,
};
static const char *const tall_body[] = {
    "....kkkkkkkk....",
    "...kcwwccccck...",
    "..kcwcccccccck..",
    "..kcccccccccck..",
    "..kcccccccccck..",
    "..kCccccccccCk..",
    "...kCccllccCk...",
    "..kckcllllckck..",
    "...kkcllllckk...",
    "....kCCkkCCk....",
    ".....kk..kk.....",
    NULL,
};
static const char *const winged_body[] = {
    ".....kkkkkk.....",
    "....kcwcccck....",
    "kk.kcwcccccck.kk",
    "kakkcccccccckkak",
    "kaakcccccccckaak",
    "kaakcccccccckaak",
    ".kakCccllccCkak.",
    ".kaakCllllCkaak.",
    "..kk.kCllCk.kk..",
    "......kkkk......",
    "................",
    NULL,
};
static const char *const long_ears[] = {
    "....kk....kk....",
    "...kcak..kack...",
    "...kcak..kack...",
    "...kcak..kack...",
    "...kcak..kack...",
    "....kck..kck....",
    ".....cc..cc.....",
    NULL,
};
static const char *const pointed_ears[] = {
    "................",
    "................",
    "..kk........kk..",
    "..kakk....kkak..",
    "..kaack..kcaak..",
    "..kaccc..cccak..",
    "...kcc....cck...",
    NULL,
};
static const char *const sprout[] = {
    "................",
    "....kk...kkk....",
    "...kggk.kgggk...",
    "...kgggkgggk....",
    "....kkkgkkk.....",
    ".......g........",
    "................",
    NULL,
};
static const char *const feelers[] = {
    "................",
    "..kk........kk..",
    ".kaak......kaak.",
    "..kkk......kkk..",
    ".....k....k.....",
    "................",
    "................",
    NULL,
};
static const char *const face[] = {
    "k....k",
    "k....k",
    "r.kk.r",
    NULL,
};
static const char *const sign[] = {
    ".kkkkkkkkkkkk.",
    "kwwwwwwwwwwwtk",
    "kwuuwuuuwuuwtk",
    "kwwwwwwwwwwwtk",
    "kwuuuwuuwwwwtk",
    "kttttttttttttk",
    ".kkkkkuukkkkk.",
    ".....ktuk.....",
    "....sktuks....",
    ".....ssss.....",
    NULL,
};
static const char *const flag[] = {
    "....kk........",
    "...kyykkkk....",
    "....ktkrrrkk..",
    "....ktkrwrrrk.",
    "....ktkrrrkk..",
    "....ktkkkk....",
    "....ktk.......",
    "....ktk.......",
    "..skkukks.....",
    "...sssss......",
    NULL,
};
static const char *const chest[] = {
    "..............",
    "..kkkkkkkkkk..",
    ".kwttttttttuk.",
    ".kttttttttuuk.",
    ".kkkkkyykkkkk.",
    ".ktttkyykttuk.",
    ".kttttkktttuk.",
    ".kuuuuuuuuuuk.",
    ".skkkkkkkkkks.",
    "..ssssssssss..",
    NULL,
};
static const char *const mound[] = {
    "..............",
    "..............",
    "..............",
    "..............",
    ".....kkkk.....",
    "...kkttttkk...",
    "..kttwttuttk..",
    ".ktttttttttuk.",
    "kttuttttwttuuk",
    "kuuuutuuuuuuuk",
    ".ssssssssssss.",
    NULL,
};
static const char *const bush[] = {
    "....kkkkkk....",
    "..kkggggggkk..",
    ".kggGGggggggk.",
    "kggGGggggGgggk",
    "kggggggggggddk",
    "kgggkwggkwgddk",
    "kgGgggggggdddk",
    "kdggggGgggdddk",
    ".kddggggddddk.",
    "..kkddddddkk..",
    ".sskkkkkkkkss.",
    NULL,
};
static const char *const raft[] = {
    "..............",
    "..............",
    "..............",
    "..............",
    "..kkkkkkkkkk..",
    ".kwwrrwwrrwwk.",
    "kwwrrwwwwrrwwk",
    "kwwrrwwwwrrwwk",
    ".kwwrrwwrrwwk.",
    "w.kkkkkkkkkk.w",
    NULL,
};
static const char *const bicycle_side[] = {
    "..............",
    "..............",
    ".kk...........",
    "..kr..........",
    "..rrr.....rr..",
    ".kkkrr...kkkk.",
    "kw.wk.rrkw.wk.",
    "k.y.k..rk.y.k.",
    "kw.wk...kw.wk.",
    ".kkk.....kkk..",
    NULL,
};
static const char *const bicycle_end[] = {
    "..............",
    "..............",
    "..............",
    "..kkkkkkkkkk..",
    "......rr......",
    ".....kyyk.....",
    "......kk......",
    "......kk......",
    "......kk......",
    "......kk......",
    NULL,
};
// clang-format on

static const uint32_t brights[] = {0xFFE8605C, 0xFFF09848, 0xFFF0CC58, 0xFF98CC58,
                                   0xFF48B890, 0xFF58B8E0, 0xFF6480DC, 0xFFA078D8,
                                   0xFFEC88BC, 0xFFB88860, 0xFFB8C0CC};

/// Takes the next choice out of a seed.
static uint32_t choose(uint32_t *seed, size_t count) {
    const uint32_t choice = *seed % (uint32_t)count;
    *seed /= (uint32_t)count;
    return choice;
}

static uint32_t darker(uint32_t colour) {
    return tg_blend(colour, 0x48302058);
}

static uint32_t lighter(uint32_t colour) {
    return tg_blend(colour, 0x70FFF8E0);
}

void tg_paint_person(tg_canvas canvas, uint32_t seed, tg_direction facing, uint32_t frame) {
    static const uint32_t hairs[] = {0xFF7C4C34, 0xFF403848, 0xFFE0B050, 0xFFC05838,
                                     0xFFC8C8D4, 0xFF486898, 0xFFC878A0};
    static const uint32_t skins[] = {0xFFF8D0A8, 0xFFE0A878, 0xFFB07850, 0xFFFCDCC4};
    static const char keys[] = "khHsrcCpbwy";
    const bool is_player = seed == 0;
    const uint32_t cloth = brights[choose(&seed, COUNT_OF(brights))],
                   hair = hairs[choose(&seed, COUNT_OF(hairs))];
    const uint32_t skin = skins[choose(&seed, COUNT_OF(skins))];
    const uint32_t colours[] = {
        OUTLINE,   hair,          lighter(hair), skin,       tg_blend(skin, 0x80F07870),
        cloth,     darker(cloth), 0xFF485888,    0xFF784830, WHITE,
        0xFFF4D478};
    const bool side = facing == TG_LEFT || facing == TG_RIGHT, stepping = frame % 2 != 0;
    const char *const *const bodies[2][2] = {{body_front, body_front_step},
                                             {body_side, body_side_step}};
    const char *const *const heads[] = {head_front, head_side, head_side, head_back};
    tg_paint(canvas, 0, 12, bodies[side][stepping], keys, colours);
    if (!side && frame == 3) tg_mirror(canvas, true);
    tg_paint(canvas, 0, 1 + stepping, heads[facing], keys, colours);
    if (is_player) tg_paint(canvas, 0, 1 + stepping, hat, keys, colours);
    if (facing == TG_RIGHT) tg_mirror(canvas, true);
}

void tg_paint_creature(tg_canvas canvas, uint32_t seed, tg_direction facing, uint32_t frame) {
    static const char *const *const bodies[] = {round_body, tall_body, winged_body};
    static const char *const *const crests[] = {long_ears, pointed_ears, sprout, feelers, NULL};
    static const char keys[] = "kcClwagr";
    const uint32_t coat = brights[choose(&seed, COUNT_OF(brights))];
    const uint32_t accent = lighter(brights[choose(&seed, COUNT_OF(brights))]);
    const uint32_t colours[] = {
        OUTLINE, coat,   darker(coat), facing == TG_UP ? coat : lighter(coat),
        WHITE,   accent, 0xFF68C058,   BLUSH};
    const int32_t top = 9 - (int32_t)(frame % 2);
    tg_paint(canvas, 0, top, bodies[choose(&seed, COUNT_OF(bodies))], keys, colours);
    const char *const *crest = crests[choose(&seed, COUNT_OF(crests))];
    if (crest) tg_paint(canvas, 0, top - 5, crest, keys, colours);
    if (facing != TG_UP) tg_paint(canvas, facing == TG_DOWN ? 5 : 4, top + 3, face, keys, colours);
    if (facing == TG_RIGHT) tg_mirror(canvas, true);
}

void tg_paint_prop(tg_canvas canvas, tg_prop prop) {
    static const char *const *const props[] = {sign, flag, chest,        mound,
                                               bush, raft, bicycle_side, bicycle_end};
    static const uint32_t colours[] = {OUTLINE,    0xFFF4E4BC, 0xFFC09058, 0xFF855A3E, 0xFFF4C04C,
                                       0xFFE05050, 0x40143028, 0xFF58A850, 0xFF98D068, 0xFF2F7048};
    tg_paint(canvas, 1, prop >= TG_PROP_RAFT ? 6 : 4, props[prop], "kwtuyrsgGd", colours);
}
