@ The cartridge's first bytes: a jump over the header, which the host fills in, and the set-up that
@ C expects.
    .section .start, "ax"
    .arm
    .global _start
_start:
    b       reset
    .space  188

reset:
    ldr     r0, =0x04000204         @ WAITCNT: 3 and 1 wait states for ROM, with prefetch.
    ldr     r1, =0x4317
    strh    r1, [r0]
    ldr     sp, =gba_stack_top

    ldr     r0, =gba_data_source
    ldr     r1, =gba_data
    ldr     r2, =gba_data_end
1:  cmp     r1, r2
    ldrlo   r3, [r0], #4
    strlo   r3, [r1], #4
    blo     1b

    ldr     r2, =gba_fast_free
    bl      clear
    ldr     r1, =gba_slow
    ldr     r2, =gba_slow_free
    bl      clear

    ldr     r0, =main
    mov     lr, pc
    bx      r0
2:  b       2b

@ Zeroes the words from r1 up to r2.
clear:
    mov     r3, #0
1:  cmp     r1, r2
    strlo   r3, [r1], #4
    blo     1b
    bx      lr
