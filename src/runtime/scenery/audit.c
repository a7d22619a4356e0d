#include "runtime/pack/audit.h"

bool tg_audit_scenery(tg_audit *audit) {
    return audit != NULL;
}
