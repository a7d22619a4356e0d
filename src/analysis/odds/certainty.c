// Steps for 90% certainty. Every battle starts the wait afresh, so the chance that the wanted one
// comes at step t obeys a renewal equation, g = q f + (1 - q) f * g, whose tail is geometric.
#include "analysis/odds/waits.h"

#include <math.h>
#include <stdlib.h>

/// The doubt that may be left, with room for rounding.
#define DOUBT (0.1 + 1e-12)
/// A hazard that stays this close to itself for a whole wait has settled.
#define SETTLED 1e-10
enum { MAX_TERMS = 1 << 26, MAX_STEPS = 1 << 18 };

/// The sum of ends[k] x comes[t - 1 - k]; two sums, so that neither waits for the other.
static double convolve(const double *ends, size_t count, const double *comes, size_t t) {
    double even = 0, odd = 0;
    size_t k = 0;
    if (count > t) count = t;
    for (; k + 1 < count; k += 2) {
        even += ends[k] * comes[t - 1 - k];
        odd += ends[k + 1] * comes[t - 2 - k];
    }
    return even + odd + (k < count ? ends[k] * comes[t - 1 - k] : 0);
}

static double extrapolate(size_t steps, double doubt, double hazard) {
    return (double)steps + ceil(log(DOUBT / doubt) / log1p(-hazard));
}

static double solve(const tg_wait *wait, double share) {
    const size_t count = wait->ends.count;
    TG_GROWING(double) comes = {0};
    double doubt = 1, anchor = 0, result = NAN;
    double tail = wait->left * wait->hazard, echo = 0; // The geometric parts of f and of f * g.
    for (size_t t = 0, steady = 0; TG_MAKE_ROOM(comes); t++) {
        if (t > count) {
            echo =
                echo * (1 - wait->hazard) + wait->left * wait->hazard * comes.items[t - 1 - count];
            tail *= 1 - wait->hazard;
        }
        const double again =
            share < 1 ? convolve(wait->ends.items, count, comes.items, t) + echo : 0;
        const double now = share * (t < count ? wait->ends.items[t] : tail) + (1 - share) * again;
        const double hazard = now / doubt;
        comes.items[comes.count++] = now;
        doubt -= now;
        steady = hazard > 0 && fabs(hazard - anchor) <= anchor * SETTLED ? steady + 1 : 0;
        if (steady == 0) anchor = hazard;

        if (doubt <= DOUBT)
            result = (double)(t + 1);
        else if (steady > count + 1)
            result = extrapolate(t + 1, doubt, hazard);
        else if (t > count && (t > MAX_STEPS || t * count > MAX_TERMS))
            // Battles come like clockwork, so the hazard never settles: take its mean.
            result = extrapolate(t + 1, doubt, -expm1(log1p(-share) / wait->mean));
        else
            continue;
        break;
    }
    free(comes.items);
    return result;
}

double tg_wait_90(tg_wait *wait, double share) {
    if (share <= 0) return INFINITY;
    if (!isfinite(wait->mean)) return wait->mean;
    const uint32_t slot = tg_hash_bytes(0, &share, sizeof share) % TG_KNOWN_QUANTILES;
    if (wait->known[slot].share != share) {
        wait->known[slot].steps = solve(wait, fmin(share, 1));
        wait->known[slot].share = isnan(wait->known[slot].steps) ? 0 : share;
    }
    return wait->known[slot].steps;
}
