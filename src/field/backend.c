#include "field/backend.h"

#include "field/word.h"

#define HAS(bits, wanted) (((bits) & (wanted)) == (wanted))

#if defined(TAUEC_WITH_X86)
#include <cpuid.h>

/* Whether the operating system saves the SSE and AVX registers. */
static bool avx_is_enabled(void)
{
    unsigned low, high;

    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return HAS(low, 6);
}

static tauec_backends detect_extensions(void)
{
    unsigned leaves, eax, ebx, ecx, edx, basic;
    tauec_backends found = 0;

    __cpuid(0, leaves, ebx, ecx, edx);
    __cpuid(1, eax, ebx, basic, edx);
    if (HAS(basic, bit_PCLMUL | bit_SSE4_1))
        found |= 1U << TAUEC_BACKEND_PCLMUL;
    if (found && HAS(basic, bit_AVX | bit_OSXSAVE) && avx_is_enabled())
        found |= 1U << TAUEC_BACKEND_AVX;
    if (leaves < 7)
        return found;

    __cpuid_count(7, 0, eax, ebx, ecx, edx);
#ifdef TAUEC_EMULATE_VPCLMUL
    ecx |= bit_VPCLMULQDQ;
#endif
    if (HAS(found, 1U << TAUEC_BACKEND_AVX) && HAS(ebx, bit_AVX2) && HAS(ecx, bit_VPCLMULQDQ))
        found |= 1U << TAUEC_BACKEND_VPCLMUL;
    if (HAS(ebx, bit_BMI2 | bit_ADX))
        found |= 1U << TAUEC_BACKEND_ADX;
    return found;
}

#elif defined(TAUEC_WITH_PMULL) && defined(__linux__) && __STDC_HOSTED__
#include <sys/auxv.h>

static tauec_backends detect_extensions(void)
{
    return HAS(getauxval(AT_HWCAP), HWCAP_PMULL) ? 1U << TAUEC_BACKEND_PMULL : 0;
}

#else

/* With nobody to ask, trust the compiler's flags. */
static tauec_backends detect_extensions(void)
{
#if defined(TAUEC_WITH_PMULL) && defined(__ARM_FEATURE_AES)
    return 1U << TAUEC_BACKEND_PMULL;
#else
    return 0;
#endif
}

#endif

tauec_backends tauec_backends_detect(void)
{
    return 1U << TAUEC_BACKEND_PORTABLE | detect_extensions();
}

const char *tauec_backend_name(tauec_backend backend)
{
    static const char *const names[TAUEC_BACKEND_COUNT] = {
        [TAUEC_BACKEND_PORTABLE] = "portable", [TAUEC_BACKEND_PCLMUL] = "pclmul",
        [TAUEC_BACKEND_AVX] = "avx",           [TAUEC_BACKEND_VPCLMUL] = "vpclmul",
        [TAUEC_BACKEND_PMULL] = "pmull",       [TAUEC_BACKEND_ADX] = "adx",
    };

    return names[backend];
}
