#include "tallgrass/base.h"

const char *tg_result_text(tg_result result) {
    switch (result) {
    case TG_OK: return "no error";
    case TG_ERR_MEMORY: return "the memory given is too small or is not aligned";
    case TG_ERR_DAMAGED: return "the data is damaged";
    case TG_ERR_VERSION: return "the data comes from another version of tallgrass";
    case TG_ERR_OTHER_WORLD: return "the snapshot belongs to another pack or other capacities";
    case TG_ERR_UNKNOWN: return "the world has no such thing";
    case TG_ERR_RANGE: return "the value is out of range";
    case TG_ERR_BLOCKED: return "nobody can stand there";
    case TG_ERR_BUSY: return "the player does not have control";
    case TG_ERR_NO_REQUEST: return "the world is not waiting for a reply";
    }
    return "unknown result";
}
