/* The carry chains of "field/portable/words.h", which has their contracts, with MULX and ADX.
 *
 * Each is one asm statement that holds t in registers, so that the compiler carries a running sum
 * from one chain to the next without touching memory. None takes more than 13 registers, which is
 * what an unoptimised build under a sanitizer has to spare. */
#ifndef TAUEC_FIELD_ADX_WORDS_H
#define TAUEC_FIELD_ADX_WORDS_H

#include "field/int.h"

/* The text for n words: first(0), and then next(i) for each later word. */
#define CHAIN_1(first, next) first(0)
#define CHAIN_2(first, next) CHAIN_1(first, next) next(1)
#define CHAIN_3(first, next) CHAIN_2(first, next) next(2)
#define CHAIN_4(first, next) CHAIN_3(first, next) next(3)
#define CHAIN_5(first, next) CHAIN_4(first, next) next(4)
#define CHAIN_6(first, next) CHAIN_5(first, next) next(5)
#define CHAIN_7(first, next) CHAIN_6(first, next) next(6)
#define CHAIN_8(first, next) CHAIN_7(first, next) next(7)
#define CHAIN_9(first, next) CHAIN_8(first, next) next(8)

/* Runs the statement for the constant n. Chains with two registers a word must be short. */
#define WIDTH(n, statement)                                                                        \
    case n:                                                                                        \
        statement(CHAIN_##n);                                                                      \
        break
#define SHORT_WIDTHS(statement)                                                                    \
    WIDTH(1, statement);                                                                           \
    WIDTH(2, statement);                                                                           \
    WIDTH(3, statement);                                                                           \
    WIDTH(4, statement);                                                                           \
    WIDTH(5, statement)
#define LONG_WIDTHS(statement)                                                                     \
    WIDTH(6, statement);                                                                           \
    WIDTH(7, statement);                                                                           \
    WIDTH(8, statement);                                                                           \
    WIDTH(9, statement)
#define ALL_WIDTHS(statement)                                                                      \
    SHORT_WIDTHS(statement);                                                                       \
    LONG_WIDTHS(statement)
#define RUN(widths, statement, n)                                                                  \
    switch (n) {                                                                                   \
        widths(statement);                                                                         \
    default:                                                                                       \
        __builtin_unreachable();                                                                   \
    }

/* The words of t are operands 0 to n - 1, and those of `a` are read through a pointer. */
#define T(i) "%" #i
#define AT(pointer, i) "8*" #i "(%[" #pointer "])"
#define UPDATED(i) "+&r"(t[i]),
#define WRITTEN(i) "=&r"(t[i]),

/* Volatile, so that no compiler merges two statements that read through the same pointers. */
#define RUN_ASM __asm__ volatile

/* clang-format off */

#define ADD_IF_STEP(i)                                                                             \
    "mov $0, %k[term]\n\t"                                                                         \
    "cmovnz " AT(a, i) ", %[term]\n\t"                                                             \
    "adcx %[term], " T(i) "\n\t"
#define ADD_IF(chain)                                                                              \
    RUN_ASM("test %[mask], %[mask]\n\t"                                                            \
            chain(ADD_IF_STEP, ADD_IF_STEP)                                                        \
            "sbb %[term], %[term]"                                                                 \
            : chain(UPDATED, UPDATED) [term] "=&r"(term)                                           \
            : [a] "r"(a), [mask] "r"(mask)                                                         \
            : "cc", "memory")

#define ADD_FIRST(i) "add " AT(a, i) ", " T(i) "\n\t"
#define ADD_NEXT(i) "adc " AT(a, i) ", " T(i) "\n\t"
#define SUB_FIRST(i) "sub " AT(a, i) ", " T(i) "\n\t"
#define SUB_NEXT(i) "sbb " AT(a, i) ", " T(i) "\n\t"
#define CARRIED(chain, first, next)                                                                \
    RUN_ASM(chain(first, next)                                                                     \
            "sbb %[carry], %[carry]"                                                               \
            : chain(UPDATED, UPDATED) [carry] "=r"(carry)                                          \
            : [a] "r"(a)                                                                           \
            : "cc", "memory")
#define ADD(chain) CARRIED(chain, ADD_FIRST, ADD_NEXT)
#define SUB(chain) CARRIED(chain, SUB_FIRST, SUB_NEXT)

#define ADD_VALUE_FIRST(i) "add %[a" #i "], " T(i) "\n\t"
#define ADD_VALUE_NEXT(i) "adc %[a" #i "], " T(i) "\n\t"
#define SUB_VALUE_FIRST(i) "sub %[a" #i "], " T(i) "\n\t"
#define SUB_VALUE_NEXT(i) "sbb %[a" #i "], " T(i) "\n\t"
#define VALUE(i) [a##i] "re"(a[i])
#define NEXT_VALUE(i) , VALUE(i)
#define CARRIED_VALUES(chain, first, next)                                                         \
    RUN_ASM(chain(first, next)                                                                     \
            "sbb %[carry], %[carry]"                                                               \
            : chain(UPDATED, UPDATED) [carry] "=r"(carry)                                          \
            : chain(VALUE, NEXT_VALUE)                                                             \
            : "cc")
#define ADD_VALUES(chain) CARRIED_VALUES(chain, ADD_VALUE_FIRST, ADD_VALUE_NEXT)
#define SUB_VALUES(chain) CARRIED_VALUES(chain, SUB_VALUE_FIRST, SUB_VALUE_NEXT)

#define RESTORE(i) "cmovc " AT(r, i) ", " T(i) "\n\t"
#define TRIM(chain)                                                                                \
    RUN_ASM(chain(SUB_FIRST, SUB_NEXT)                                                             \
            "sbb $0, %[carry]\n\t"                                                                 \
            chain(RESTORE, RESTORE)                                                                \
            : chain(UPDATED, UPDATED) [carry] "+&r"(carry)                                         \
            : [a] "r"(m), [r] "r"(r)                                                               \
            : "cc", "memory")

/* The low halves of the products travel on the carry flag, and the high ones on overflow. */
#define MUL_ADD_STEP(i)                                                                            \
    "mulx " AT(a, i) ", %[low], %[high]\n\t"                                                       \
    "adcx %[low], " T(i) "\n\t"
#define MUL_ADD_NEXT(i) "adox %[high], " T(i) "\n\t" MUL_ADD_STEP(i)
#define MUL_ADD(chain)                                                                             \
    RUN_ASM("xor %k[low], %k[low]\n\t"                                                             \
            chain(MUL_ADD_STEP, MUL_ADD_NEXT)                                                      \
            "mov $0, %k[low]\n\t"                                                                  \
            "adox %[low], %[high]\n\t"                                                             \
            "adcx %[low], %[high]"                                                                 \
            : chain(UPDATED, UPDATED) [low] "=&r"(low), [high] "=&r"(high)                         \
            : [a] "r"(a), "d"(x)                                                                   \
            : "cc", "memory")

#define MUL_FIRST(i) "mulx " AT(a, i) ", " T(i) ", %[high]\n\t"
#define MUL_NEXT(i)                                                                                \
    "mov %[high], " T(i) "\n\t"                                                                    \
    "mulx " AT(a, i) ", %[low], %[high]\n\t"                                                       \
    "adc %[low], " T(i) "\n\t"
#define MUL(chain)                                                                                 \
    RUN_ASM("xor %k[low], %k[low]\n\t"                                                             \
            chain(MUL_FIRST, MUL_NEXT)                                                             \
            "adc $0, %[high]"                                                                      \
            : chain(WRITTEN, WRITTEN) [low] "=&r"(low), [high] "=&r"(high)                         \
            : [a] "r"(a), "d"(x)                                                                   \
            : "cc", "memory")

/* Adds each word of t to a square's half twice, once on each flag. */
#define SQUARE_STEP(i, even, odd)                                                                  \
    "mov " AT(a, i) ", %%rdx\n\t"                                                                  \
    "mulx %%rdx, %[low], %%rdx\n\t"                                                                \
    "adcx " even ", %[low]\n\t"                                                                    \
    "adox " even ", %[low]\n\t"                                                                    \
    "mov %[low], " even "\n\t"                                                                     \
    "adcx " odd ", %%rdx\n\t"                                                                      \
    "adox " odd ", %%rdx\n\t"                                                                      \
    "mov %%rdx, " odd "\n\t"
#define SQUARE_IN_REGISTERS(i) SQUARE_STEP(i, "%[even" #i "]", "%[odd" #i "]")
#define PAIR(i) [even##i] "+&r"(t[2 * (size_t)(i)]), [odd##i] "+&r"(t[2 * (i) + 1]),
#define SQUARES_IN_REGISTERS(chain)                                                                \
    RUN_ASM("xor %k[low], %k[low]\n\t"                                                             \
            chain(SQUARE_IN_REGISTERS, SQUARE_IN_REGISTERS)                                        \
            : chain(PAIR, PAIR) [low] "=&r"(low)                                                   \
            : [a] "r"(a)                                                                           \
            : "rdx", "cc", "memory")
#define SQUARE_IN_MEMORY(i) SQUARE_STEP(i, "16*" #i "(%[t])", "16*" #i "+8(%[t])")
#define SQUARES_IN_MEMORY(chain)                                                                   \
    RUN_ASM("xor %k[low], %k[low]\n\t"                                                             \
            chain(SQUARE_IN_MEMORY, SQUARE_IN_MEMORY)                                              \
            : [low] "=&r"(low)                                                                     \
            : [a] "r"(a), [t] "r"(spilled)                                                         \
            : "rdx", "cc", "memory")

/* clang-format on */

TAUEC_INLINE tauec_mask words_add_if(uint64_t *t, const uint64_t *a, tauec_mask mask, int n)
{
    uint64_t term;

    RUN(ALL_WIDTHS, ADD_IF, n);
    return term;
}

TAUEC_INLINE tauec_mask words_add(uint64_t *t, const uint64_t *a, int n)
{
    tauec_mask carry;

    RUN(ALL_WIDTHS, ADD, n);
    return carry;
}

TAUEC_INLINE tauec_mask words_sub(uint64_t *t, const uint64_t *a, int n)
{
    tauec_mask carry;

    RUN(ALL_WIDTHS, SUB, n);
    return carry;
}

TAUEC_INLINE tauec_mask words_add_values(uint64_t *t, const uint64_t *a, int n)
{
    tauec_mask carry;

    RUN(SHORT_WIDTHS, ADD_VALUES, n);
    return carry;
}

TAUEC_INLINE tauec_mask words_sub_values(uint64_t *t, const uint64_t *a, int n)
{
    tauec_mask carry;

    RUN(SHORT_WIDTHS, SUB_VALUES, n);
    return carry;
}

TAUEC_INLINE void words_trim(uint64_t *t, const uint64_t *r, tauec_mask carry, const uint64_t *m,
                             int n)
{
    RUN(ALL_WIDTHS, TRIM, n);
}

TAUEC_INLINE uint64_t words_mul_add(uint64_t *t, const uint64_t *a, uint64_t x, int n)
{
    uint64_t low, high;

    RUN(ALL_WIDTHS, MUL_ADD, n);
    return high;
}

TAUEC_INLINE uint64_t words_mul(uint64_t *t, const uint64_t *a, uint64_t x, int n)
{
    uint64_t low, high;

    RUN(ALL_WIDTHS, MUL, n);
    return high;
}

TAUEC_INLINE void words_add_squares(uint64_t *t, const uint64_t *a, int n)
{
    uint64_t low, spilled[2 * TAUEC_WORDS];

    switch (n) {
        SHORT_WIDTHS(SQUARES_IN_REGISTERS);
    default:
        TAUEC_UNROLLED_FOR (int i = 0; i < 2 * n; i++)
            spilled[i] = t[i];
        RUN(LONG_WIDTHS, SQUARES_IN_MEMORY, n);
        TAUEC_UNROLLED_FOR (int i = 0; i < 2 * n; i++)
            t[i] = spilled[i];
    }
}

#endif
