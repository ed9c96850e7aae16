/* The inner loops of "field/limbs.h" for the MSP430 with a hardware multiplier. An interrupt handler
 * must leave the multiplier alone while they run. Arguments come in r12 to r15. */
#ifdef __MSP430__
#include "cpu/msp430.h"
#include "field/generated/config.h"

#define LIMBS (4 * TAUEC_WORDS)

/* A loop's count would change the carry flag. So a step of 2^log_bytes bytes is written out for the
 * longest array, and a jump leaves as many to run as r15 says. Each is given its limb's offset from
 * the end of r12's array. */
        .macro unrolled step, log_bytes, longest, start
        rla     r15
        add     r15, r12
        .rept \log_bytes - 1
        rla     r15
        .endr
        mov     #2f, r11
        sub     r15, r11
        \start
        br      r11
        .set    offset, -2 * (\longest)
        .rept \longest
        \step
        .set    offset, offset + 2
        .endr
2:
        .endm

        .macro add_limb
        mov     @r13+, r11
        addc    @r14+, r11
        mov     r11, offset(r12)
        .endm

        .macro sub_limb
        mov     @r13+, r11
        subc    @r14+, r11
        mov     r11, offset(r12)
        .endm

/* BIC, unlike AND, keeps the carry flag. */
        .macro add_limb_if
        mov     @r13+, r11
        bic     r14, r11
        addc    r11, offset(r12)
        .endm

        .macro return_carry
        clr     r12
        adc     r12
        ret
        .endm

function tauec_limbs_add
        unrolled add_limb, 3, 2 * LIMBS, clrc
        return_carry

function tauec_limbs_sub
        unrolled sub_limb, 3, LIMBS + 1, setc
        subc    r12, r12
        and     #1, r12
        ret

function tauec_limbs_add_if
        inv     r14
        unrolled add_limb_if, 3, LIMBS, clrc
        return_carry

/* The upper half of the last product waits in r14 or r15, by turns. The multiplier keeps its first
 * operand, and r10 points to RESHI. */
        .macro mul_add_with last, next
        .short  0x4db2, OP2             /* mov @r13+, &OP2, which LLVM cannot assemble */
        addc    &RESLO, \last
        mov     @r10, \next
        adc     \next
        add     \last, offset(r12)
        .endm

        .macro mul_add_limb
        .if offset & 2
        mul_add_with r15, r14
        .else
        mul_add_with r14, r15
        .endif
        .endm

        .macro start_sum
        clr     r14
        clr     r15
        clrc
        .endm

function tauec_limbs_mul_add
        push    r10
        mov     #RESHI, r10
        mov     r14, &MPY
        unrolled mul_add_limb, 4, LIMBS + 1, start_sum
        adc     r14
        mov     r14, r12
        pop     r10
        ret

function tauec_limbs_move_if
1:
        .irp offset, -2, -2
        mov     @r13+, r11
        xor     @r12+, r11
        and     r14, r11
        xor     r11, \offset(r12)
        .endr
        decd    r15
        jnz     1b
        ret

/* Shift and add. The bits of b leave r14 as those of the product's upper limb come in. */
function tauec_limbs_clmul_add
        push    r10
        clr     r15
        .rept 16
        rla     r15
        rlc     r14
        subc    r11, r11
        mov     r13, r10
        bic     r11, r10
        xor     r10, r15
        .endr
        xor     r15, 0(r12)
        xor     r14, 2(r12)
        pop     r10
        ret
#endif

#ifdef __linux__
        .section .note.GNU-stack, "", %progbits
#endif
