/* Comes first in each of tauec's files that OpenSSL compiles. OpenSSL's build gives every file the
 * same flags, so this does what src/core.cmake does with flags: it chooses the family of back ends,
 * and enables the instructions that the file has listed. */
#ifndef OSSL_EC_TAUEC_PRELUDE_H
#define OSSL_EC_TAUEC_PRELUDE_H

/* Clang's <arm_neon.h> hides PMULL unless the command line enables it. */
#if defined(__x86_64__) && !defined(__ILP32__)
#define TAUEC_WITH_X86
#elif defined(__aarch64__) && !defined(__ILP32__) && !defined(__AARCH64EB__) &&                    \
    (!defined(__clang__) || defined(__ARM_FEATURE_AES))
#define TAUEC_WITH_ARM
#endif

#if defined(TAUEC_WITH_X86) && defined(TAUEC_X86_FEATURES)
#define TAUEC_TARGET TAUEC_X86_FEATURES
#elif defined(TAUEC_WITH_ARM) && defined(TAUEC_ARM_FEATURES) && !defined(__clang__)
#define TAUEC_TARGET "+crypto"
#endif

#define TAUEC_PRAGMA(text) TAUEC_PRAGMA_EXPANDED(text)
#define TAUEC_PRAGMA_EXPANDED(text) _Pragma(#text)

/* These two stand around the file's code. */
#if !defined(TAUEC_TARGET)
#define TAUEC_BEGIN
#define TAUEC_END
#elif defined(__clang__)
#define TAUEC_BEGIN                                                                                \
    TAUEC_PRAGMA(clang attribute push(__attribute__((target(TAUEC_TARGET))), apply_to = function))
#define TAUEC_END TAUEC_PRAGMA(clang attribute pop)
#else
#define TAUEC_BEGIN TAUEC_PRAGMA(GCC target(TAUEC_TARGET))
#define TAUEC_END
#endif

/* A back end for another CPU compiles to nothing, and ISO C forbids an empty file. */
typedef int tauec_not_empty;

#endif
