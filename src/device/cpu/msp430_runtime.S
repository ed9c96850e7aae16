/* What clang's code for the MSP430 calls, since clang comes with no library for it. Each takes a time
 * that depends on its count or length alone. All are weak, and give way to the firmware's own. */
#ifdef __MSP430__
#include "cpu/msp430.h"

function __mspabi_mpyi, weak
        mov     r12, &MPY
        mov     r13, &OP2
        mov     &RESLO, r12
        ret

/* Repeats the instructions `count` times, which may be 0. */
        .macro shift count, first, second, third=, fourth=, fifth=
        jmp     2f
1:      \first
        \second
        \third
        \fourth
        \fifth
2:      dec.b   \count
        jge     1b
        ret
        .endm

function __mspabi_slll, weak
        shift   r14, "rla r12", "rlc r13"

function __mspabi_srll, weak
        shift   r14, clrc, "rrc r13", "rrc r12"

function __ashldi3, weak
        mov     2(r1), r11
        shift   r11, "rla r12", "rlc r13", "rlc r14", "rlc r15"

function __lshrdi3, weak
        mov     2(r1), r11
        shift   r11, clrc, "rrc r15", "rrc r14", "rrc r13", "rrc r12"

/* By words if the addresses and the length are even. */
function memcpy, weak
        mov     r12, r15
        tst     r14
        jz      3f
        mov     r12, r11
        bis     r13, r11
        bis     r14, r11
        rrc     r11
        jc      2f
1:      mov     @r13+, r11
        mov     r11, 0(r15)
        incd    r15
        decd    r14
        jnz     1b
        ret
2:      mov.b   @r13+, r11
        mov.b   r11, 0(r15)
        inc     r15
        dec     r14
        jnz     2b
3:      ret

function memmove, weak
        cmp     r12, r13
        jlo     1f
        br      #memcpy
1:      add     r14, r13
        add     r12, r14
        jmp     3f
2:      dec     r13
        dec     r14
        mov.b   @r13, 0(r14)
3:      cmp     r12, r14
        jne     2b
        ret

/* By words if the address and the length are even, and the value is 0. */
function memset, weak
        mov     r12, r15
        tst     r14
        jz      3f
        mov     r12, r11
        bis     r14, r11
        and     #1, r11
        bis     r13, r11
        tst     r11
        jnz     2f
1:      mov     r13, 0(r15)
        incd    r15
        decd    r14
        jnz     1b
        ret
2:      mov.b   r13, 0(r15)
        inc     r15
        dec     r14
        jnz     2b
3:      ret
#endif

#ifdef __linux__
        .section .note.GNU-stack, "", %progbits
#endif
