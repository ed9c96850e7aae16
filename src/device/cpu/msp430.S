/* The inner loops of "field/limbs.h" for the MSP430 with a hardware multiplier. An interrupt handler
 * must leave the multiplier alone while they run. Arguments come in r12 to r15. */
#ifdef __MSP430__
#include "cpu/msp430.h"

/* The loop's count changes the carry flag, so r11 keeps it. Subtraction starts with it set. */
        .macro carry_chain instruction, carry
        push    r10
        mov     #\carry, r11
1:      rrc     r11
        mov     @r13+, r10
        \instruction @r14+, r10
        mov     r10, 0(r12)
        rlc     r11
        incd    r12
        dec     r15
        jnz     1b
        pop     r10
        mov     r11, r12
        and     #1, r12
        .endm

function tauec_limbs_add
        carry_chain addc, 0
        ret

function tauec_limbs_sub
        carry_chain subc, 1
        xor     #1, r12
        ret

function tauec_limbs_add_if
        push    r10
        clr     r11
1:      mov     @r13+, r10
        and     r14, r10
        rrc     r11
        addc    r10, 0(r12)
        rlc     r11
        incd    r12
        dec     r15
        jnz     1b
        pop     r10
        mov     r11, r12
        and     #1, r12
        ret

        .macro mul_add_limb offset, carry_in, carry_out
        .short  0x4db2, OP2             /* mov @r13+, &OP2, which LLVM cannot assemble */
        add     &RESLO, \carry_in
        mov     &RESHI, \carry_out
        adc     \carry_out
        add     \carry_in, \offset(r12)
        adc     \carry_out
        .endm

/* The multiplier keeps its first operand. An odd length enters the loop halfway. */
function tauec_limbs_mul_add
        mov     r14, &MPY
        clr     r11
        bit     #1, r15
        jz      1f
        clr     r14
        decd    r12
        inc     r15
        jmp     2f
1:      mul_add_limb 0, r11, r14
2:      mul_add_limb 2, r14, r11
        add     #4, r12
        decd    r15
        jnz     1b
        mov     r11, r12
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
