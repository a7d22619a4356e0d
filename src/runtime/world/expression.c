// Evaluates the one expression language. The pack's audit has checked the depth of the stack.
#include "runtime/trainers/trainers.h"

int32_t tg_combine(uint32_t op, int32_t a, int32_t b) {
    switch (op) {
    case TG_OP_ADD: return tg_wrap((uint32_t)a + (uint32_t)b);
    case TG_OP_SUBTRACT: return tg_wrap((uint32_t)a - (uint32_t)b);
    case TG_OP_MULTIPLY: return tg_wrap((uint32_t)a * (uint32_t)b);
    case TG_OP_DIVIDE: return tg_quotient(a, b);
    case TG_OP_REMAINDER:
        return b ? tg_wrap((uint32_t)a - (uint32_t)tg_quotient(a, b) * (uint32_t)b) : 0;
    case TG_OP_MIN: return a < b ? a : b;
    case TG_OP_MAX: return a > b ? a : b;
    case TG_OP_EQUAL: return a == b;
    case TG_OP_UNEQUAL: return a != b;
    case TG_OP_LESS: return a < b;
    case TG_OP_AT_MOST: return a <= b;
    case TG_OP_GREATER: return a > b;
    case TG_OP_AT_LEAST: return a >= b;
    case TG_OP_AND: return a && b;
    default: return a || b;
    }
}

int32_t tg_evaluate(const tg_world *world, tg_expression expression) {
    int32_t below[TG_EXPRESSION_DEPTH], top = 0;
    uint32_t depth = 0;
    for (const uint32_t *code = world->rows.code + expression;; code++) {
        const uint32_t op = *code & 0xFF, argument = *code >> 8;
        // Not a switch, which costs Thumb code a call.
        if (op == TG_OP_END) return top;
        if (op <= TG_OP_VARIABLE) {
            below[depth++] = top;
            top = (int32_t)argument;
            if (op == TG_OP_VARIABLE) top = tg_variable(world, argument);
            if (op == TG_OP_PARAMETER) top = tg_parameter_value(world, argument);
        } else if (op >= TG_OP_ADD) {
            // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): two values were pushed before.
            top = tg_combine(op, below[--depth], top);
        } else if (op == TG_OP_NOT) {
            top = !top;
        } else {
            top = tg_wrap(op == TG_OP_NEGATE ? 0 - (uint32_t)top : (uint32_t)top << 16 | argument);
        }
    }
}
