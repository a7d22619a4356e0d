@ memset and memcpy. Where the addresses allow they move 16 bytes at once, which C cannot ask for.
    .syntax unified
    .thumb
    .text
    .global memset, memcpy

    .thumb_func
memset:
    push    {r0, r4, r5}
    lsls    r3, r0, #30
    bne     3f
    lsls    r1, r1, #24             @ The byte, four times over.
    beq     0f
    lsrs    r3, r1, #8
    orrs    r1, r3
    lsrs    r3, r1, #16
    orrs    r1, r3
0:  movs    r3, r1
    movs    r4, r1
    movs    r5, r1
    subs    r2, #16
    blo     2f
1:  stmia   r0!, {r1, r3-r5}
    subs    r2, #16
    bhs     1b
2:  lsls    r2, r2, #29             @ The carry says whether 8 bytes are left.
    bcc     0f
    stmia   r0!, {r1, r3}
0:  lsrs    r2, r2, #29
3:  cmp     r2, #0
    beq     5f
4:  subs    r2, #1
    strb    r1, [r0, r2]
    bne     4b
5:  pop     {r0, r4, r5}
    bx      lr

    .thumb_func
memcpy:
    push    {r0, r4-r6}
    movs    r3, r0
    orrs    r3, r1
    lsls    r3, r3, #30
    bne     3f
    subs    r2, #16
    blo     2f
1:  ldmia   r1!, {r3-r6}
    stmia   r0!, {r3-r6}
    subs    r2, #16
    bhs     1b
2:  lsls    r2, r2, #29
    bcc     0f
    ldmia   r1!, {r3, r4}
    stmia   r0!, {r3, r4}
0:  lsrs    r2, r2, #29
3:  cmp     r2, #0
    beq     5f
4:  subs    r2, #1
    ldrb    r3, [r1, r2]
    strb    r3, [r0, r2]
    bne     4b
5:  pop     {r0, r4-r6}
    bx      lr
