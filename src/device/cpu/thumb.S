/* The inner loops of "field/limbs.h" for Cortex-M. With the DSP extension (M4, M7, M33) they use the
 * long multiplications. Otherwise they use only MULS, and run on the M0 and M0+. */
#ifdef __thumb__
        .syntax unified
        .thumb

        .macro function name
        .section .text.\name, "ax", %progbits
        .global \name
        .type \name, %function
        .balign 2
\name:
        .endm

/* r3 = the end of r3 limbs at r0. No array wraps around, so this clears the carry flag. */
        .macro find_end
        lsls    r3, #2
        adds    r3, r0
        .endm

/* Goes back to 1 until r0 reaches r3. It keeps the carry flag, and uses r4. */
        .macro until_end
#ifdef __thumb2__
        teq     r0, r3
#else
        movs    r4, r0
        eors    r4, r3
#endif
        bne     1b
        .endm

/* Two limbs at a time, after an odd one. Subtraction starts with the carry flag set. */
        .macro carry_chain instruction, start=
        push    {r4-r7, lr}
        lsls    r4, r3, #31
        find_end
        \start
        tst     r4, r4
        beq     1f
        ldm     r1!, {r4}
        ldm     r2!, {r6}
        \instruction r4, r6
        stm     r0!, {r4}
        b       2f
1:      ldm     r1!, {r4, r5}
        ldm     r2!, {r6, r7}
        \instruction r4, r6
        \instruction r5, r7
        stm     r0!, {r4, r5}
2:      until_end
        .endm

function tauec_limbs_add
        carry_chain adcs
        movs    r0, #0
        adcs    r0, r0
        pop     {r4-r7, pc}

function tauec_limbs_sub
        carry_chain sbcs, "cmp r0, r0"
        sbcs    r0, r0
        negs    r0, r0
        pop     {r4-r7, pc}

function tauec_limbs_add_if
        push    {r4-r7, lr}
        lsls    r4, r3, #31
        find_end
        tst     r4, r4
        beq     1f
        ldm     r1!, {r6}
        ldr     r4, [r0]
        ands    r6, r2
        adcs    r4, r6
        stm     r0!, {r4}
        b       2f
1:      ldm     r1!, {r6, r7}
        ldr     r4, [r0]
        ldr     r5, [r0, #4]
        ands    r6, r2
        ands    r7, r2
        adcs    r4, r6
        adcs    r5, r7
        stm     r0!, {r4, r5}
2:      until_end
        movs    r0, #0
        adcs    r0, r0
        pop     {r4-r7, pc}

function tauec_limbs_move_if
        push    {r4-r7, lr}
        find_end
#ifdef __ARM_FEATURE_DSP
        uadd8   r2, r2, r2              /* the mask becomes the flags that SEL reads */
1:      ldm     r1!, {r6, r7}
        ldm     r0, {r4, r5}
        sel     r4, r6, r4
        sel     r5, r7, r5
#else
1:      ldm     r1!, {r6, r7}
        ldr     r4, [r0]
        ldr     r5, [r0, #4]
        eors    r6, r4
        eors    r7, r5
        ands    r6, r2
        ands    r7, r2
        eors    r4, r6
        eors    r5, r7
#endif
        stm     r0!, {r4, r5}
        cmp     r0, r3
        bne     1b
        pop     {r4-r7, pc}

#ifdef __ARM_FEATURE_DSP

function tauec_limbs_mul_add
        push    {r4, r5, lr}
        find_end
        movs    r5, #0
1:      ldr     r12, [r1], #4
        ldr     r4, [r0]
        umaal   r4, r5, r12, r2
        stm     r0!, {r4}
        until_end
        movs    r0, r5
        pop     {r4, r5, pc}

/* Each operand is split into four parts that hold every fourth bit: a into r3 to r6, and b into r7
 * to r10. An integer product of two parts sums at most eight bits in a place, so its carries stay in
 * the gaps, where the mask clears them. Only its middle place can reach eight, so two products whose
 * middles differ can be added before that. This adds the places of one mask to r1 and r2. */
        .macro places mask, middles_differ, first, second, third, fourth
        umull   r11, r12, \first
        .if !\middles_differ
        and     r11, #\mask
        and     r12, #\mask
        .endif
        .irp pair, "\second", "\third", "\fourth"
        umlal   r11, r12, \pair
        and     r11, #\mask
        and     r12, #\mask
        .endr
        eor     r1, r11
        eor     r2, r12
        .endm

        .macro split from, p0, p1, p2, p3
        and     \p0, \from, #0x11111111
        and     \p1, \from, #0x22222222
        and     \p2, \from, #0x44444444
        and     \p3, \from, #0x88888888
        .endm

function tauec_limbs_clmul_add
        push    {r4-r11, lr}
        split   r1, r3, r4, r5, r6
        split   r2, r7, r8, r9, r10
        ldm     r0, {r1, r2}
        places  0x11111111, 1, "r3, r7", "r6, r8", "r4, r10", "r5, r9"
        places  0x22222222, 1, "r3, r8", "r6, r9", "r4, r7", "r5, r10"
        places  0x44444444, 1, "r3, r9", "r6, r10", "r4, r8", "r5, r7"
        places  0x88888888, 0, "r3, r10", "r6, r7", "r4, r9", "r5, r8"
        stm     r0!, {r1, r2}
        pop     {r4-r11, pc}

#else

/* Four products of halves make each product of limbs. r2 and r3 hold the halves of b, r4 the carry,
 * and r6 and r7 the sum. MOVS and MULS keep the carry flag. */
        .macro mul_add_limb offset
        ldrh    r6, [r1, #\offset]
        movs    r7, r3
        muls    r7, r6
        muls    r6, r2
        lsls    r5, r7, #16
        lsrs    r7, #16
        adds    r6, r4
        movs    r4, #0
        adcs    r7, r4
        adds    r6, r5
        adcs    r7, r4
        ldr     r4, [r0]
        adds    r6, r4
        ldrh    r5, [r1, #\offset + 2]
        movs    r4, r3
        muls    r4, r5
        adcs    r4, r7
        muls    r5, r2
        lsls    r7, r5, #16
        lsrs    r5, #16
        adds    r6, r7
        adcs    r4, r5
        stm     r0!, {r6}
        .endm

/* An odd length enters the loop halfway. */
function tauec_limbs_mul_add
        push    {r4-r7, lr}
        lsls    r5, r3, #31
        find_end
        mov     r12, r3
        lsrs    r3, r2, #16
        uxth    r2, r2
        movs    r4, #0
        cmp     r5, #0
        beq     1f
        subs    r1, #4
        b       2f
1:      mul_add_limb 0
2:      mul_add_limb 4
        adds    r1, #8
        cmp     r0, r12
        bne     1b
        movs    r0, r4
        pop     {r4-r7, pc}

/* r0 = r3 \b0 + r4 \b1 + r5 \b2 without carries, in the places of a mask. */
        .macro places mask, b0, b1, b2
        mov     r0, \b0
        muls    r0, r3
        mov     r7, \b1
        muls    r7, r4
        eors    r0, r7
        mov     r7, \b2
        muls    r7, r5
        eors    r0, r7
        ldr     r7, =\mask
        ands    r0, r7
        .endm

/* r0 = the carry-less product of the halves r1 and r2. Each is split into three parts that hold
 * every third bit, so that an integer product sums at most six bits in a place. */
        .section .text.tauec_limbs_clmul_add, "ax", %progbits
        .balign 2
clmul_halves:
        ldr     r3, =0x49249249
        lsls    r4, r3, #1
        movs    r6, r3
        ands    r6, r2
        movs    r7, r4
        ands    r7, r2
        mov     r12, r7
        eors    r2, r6
        eors    r2, r7
        ands    r3, r1
        ands    r4, r1
        eors    r1, r3
        subs    r5, r1, r4
        places  0x49249249, r6, r2, r12
        movs    r1, r0
        places  0x92492492, r12, r6, r2
        orrs    r1, r0
        places  0x24924924, r2, r12, r6
        orrs    r0, r1
        bx      lr
        .ltorg

/* Karatsuba's three products of halves. */
function tauec_limbs_clmul_add
        push    {r0-r7, lr}
        uxth    r1, r1
        uxth    r2, r2
        bl      clmul_halves
        str     r0, [sp, #12]
        ldr     r1, [sp, #4]
        ldr     r2, [sp, #8]
        lsrs    r3, r1, #16
        lsrs    r4, r2, #16
        str     r3, [sp, #4]
        str     r4, [sp, #8]
        uxth    r1, r1
        uxth    r2, r2
        eors    r1, r3
        eors    r2, r4
        bl      clmul_halves
        ldr     r1, [sp, #4]
        ldr     r2, [sp, #8]
        str     r0, [sp, #4]
        bl      clmul_halves
        pop     {r1-r4}                 /* r, the middle product, unused, the low product */
        eors    r2, r0
        eors    r2, r4
        lsls    r3, r2, #16
        lsrs    r2, #16
        eors    r3, r4
        eors    r0, r2
        ldr     r4, [r1]
        ldr     r5, [r1, #4]
        eors    r4, r3
        eors    r5, r0
        stm     r1!, {r4, r5}
        pop     {r4-r7, pc}

#endif
#endif

#ifdef __linux__
        .section .note.GNU-stack, "", %progbits
#endif
