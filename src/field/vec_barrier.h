/* tauec_barrier, for a vector of masks.
 *
 * With AVX-512, a compiler that sees where a mask comes from may turn `table[i] & mask` into a
 * masked load, as clang does. Which bytes are read then depends on the secret. */
#ifndef TAUEC_FIELD_VEC_BARRIER_H
#define TAUEC_FIELD_VEC_BARRIER_H

#ifdef __AVX512F__
#define TAUEC_VEC_BARRIER(masks)                                                                   \
    __extension__({                                                                                \
        __typeof__(masks) hidden = (masks);                                                        \
        __asm__("" : "+v"(hidden));                                                                \
        hidden;                                                                                    \
    })
#else
#define TAUEC_VEC_BARRIER(masks) (masks)
#endif

#endif
