/* What the MSP430's assembly files share. */
/* clang-format off */

/* Where the multiplier lies: 0x130 up to the 4xx family, and 0x4c0 from the 5xx on. */
#ifndef TAUEC_MSP430_MULTIPLIER
#define TAUEC_MSP430_MULTIPLIER 0x130
#endif
#define MPY TAUEC_MSP430_MULTIPLIER
#define OP2 TAUEC_MSP430_MULTIPLIER + 8
#define RESLO TAUEC_MSP430_MULTIPLIER + 10
#define RESHI TAUEC_MSP430_MULTIPLIER + 12

        .macro function name, binding=global
        .section .text.\name, "ax", @progbits
        .\binding \name
        .type \name, @function
        .balign 2
\name:
        .endm
