/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_BACKENDS_H
#define TAUEC_FIELD_BACKENDS_H

/* The suffix and the name of each back end, and the CPU features that it needs: as it
 * ships, and in the tests' build. */
#define TAUEC_BACKENDS(X) \
    X(PORTABLE, "portable", 0, 0) \
    X(PCLMUL, "pclmul", CPU_PCLMUL | CPU_SSE4_1, CPU_PCLMUL | CPU_SSE4_1) \
    X(AVX, "avx", CPU_PCLMUL | CPU_AVX, CPU_PCLMUL | CPU_AVX) \
    X(VPCLMUL, "vpclmul", CPU_PCLMUL | CPU_AVX | CPU_AVX2 | CPU_VPCLMULQDQ, CPU_PCLMUL | CPU_AVX | CPU_AVX2) \
    X(PMULL, "pmull", CPU_PMULL, CPU_PMULL) \
    X(ADX, "adx", CPU_BMI2 | CPU_ADX, CPU_BMI2 | CPU_ADX) \
    X(AVX2, "avx2", CPU_AVX | CPU_AVX2, CPU_AVX | CPU_AVX2) \
    X(IFMA256, "ifma256", CPU_AVX2 | CPU_AVX512F | CPU_AVX512VL | CPU_AVX512IFMA, CPU_AVX | CPU_AVX2) \
    X(IFMA, "ifma", CPU_AVX2 | CPU_AVX512F | CPU_AVX512IFMA, CPU_AVX | CPU_AVX2) \
    X(VPCLMUL512, "vpclmul512", CPU_PCLMUL | CPU_AVX2 | CPU_AVX512F | CPU_AVX512BW | CPU_VPCLMULQDQ, CPU_PCLMUL | CPU_AVX | CPU_AVX2)

#ifdef TAUEC_BUILD_PORTABLE
#define TAUEC_VEC_HEADER "field/portable/vec.h"
#endif

#ifdef TAUEC_BUILD_PCLMUL
#define TAUEC_VEC_HEADER "field/x86/vec.h"
#endif

#ifdef TAUEC_BUILD_AVX
#define TAUEC_VEC_HEADER "field/x86/vec.h"
#endif

#ifdef TAUEC_BUILD_VPCLMUL
#define TAUEC_VEC_HEADER "field/x86/vec_two_lanes.h"
#endif

#ifdef TAUEC_BUILD_PMULL
#define TAUEC_VEC_HEADER "field/arm/vec.h"
#endif

#ifdef TAUEC_BUILD_AVX2
#define TAUEC_VEC_HEADER "field/x86/limbs_avx2.h"
#endif

#ifdef TAUEC_BUILD_IFMA256
#define TAUEC_VEC_HEADER "field/x86/limbs_ifma256.h"
#endif

#ifdef TAUEC_BUILD_IFMA
#define TAUEC_VEC_HEADER "field/x86/limbs_ifma.h"
#endif

#ifdef TAUEC_BUILD_VPCLMUL512
#define TAUEC_VEC_HEADER "field/x86/vec_four_lanes.h"
#endif

#endif
