// The registers and memories of the Game Boy Advance that the port uses.
#ifndef TG_GBA_HARDWARE_H
#define TG_GBA_HARDWARE_H

#include <stdint.h>

// NOLINTBEGIN(performance-no-int-to-ptr)
#define IO16(offset) (*(volatile uint16_t *)(0x04000000 + (offset)))
// NOLINTEND(performance-no-int-to-ptr)

#define TIMER_COUNT(n) IO16(0x100 + 4 * (n))
#define TIMER_CONTROL(n) IO16(0x102 + 4 * (n))
enum { TIMER_CASCADE = 0x04, TIMER_ON = 0x80 };

#endif
