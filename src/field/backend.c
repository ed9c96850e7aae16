#include "field/backend.h"

#include "field/word.h"

_Static_assert(TAUEC_BACKEND_COUNT <= 16, "a set of back ends fits an unsigned int");

#define HAS(bits, wanted) (((bits) & (wanted)) == (wanted))

enum {
    CPU_PCLMUL = 1 << 0,
    CPU_SSE4_1 = 1 << 1,
    CPU_AVX = 1 << 2,
    CPU_AVX2 = 1 << 3,
    CPU_VPCLMULQDQ = 1 << 4,
    CPU_BMI2 = 1 << 5,
    CPU_ADX = 1 << 6,
    CPU_AVX512F = 1 << 7,
    CPU_AVX512BW = 1 << 8,
    CPU_AVX512VL = 1 << 9,
    CPU_AVX512IFMA = 1 << 10,
    CPU_PMULL = 1 << 11
};

#if defined(TAUEC_WITH_X86)
#include <cpuid.h>

/* The bits of XCR0 that say that the operating system saves those registers. */
#define SAVES_YMM 0x06
#define SAVES_ZMM 0xe6

#define FEATURE(bits, name) (HAS(bits, bit_##name) ? CPU_##name : 0)

static unsigned cpu_features(void)
{
    unsigned leaves, eax, ebx, ecx, edx, basic, saved = 0;

    __cpuid(0, leaves, ebx, ecx, edx);
    __cpuid(1, eax, ebx, basic, edx);
    if (HAS(basic, bit_OSXSAVE))
        __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    ebx = ecx = 0;
    if (leaves >= 7)
        __cpuid_count(7, 0, eax, ebx, ecx, edx);

    unsigned found =
        FEATURE(basic, PCLMUL) | FEATURE(basic, SSE4_1) | FEATURE(ebx, BMI2) | FEATURE(ebx, ADX);

    if (HAS(saved, SAVES_YMM))
        found |= FEATURE(basic, AVX) | FEATURE(ebx, AVX2) | FEATURE(ecx, VPCLMULQDQ);
    if (HAS(saved, SAVES_ZMM))
        found |= FEATURE(ebx, AVX512F) | FEATURE(ebx, AVX512BW) | FEATURE(ebx, AVX512VL) |
                 FEATURE(ebx, AVX512IFMA);
    return found;
}

#elif defined(TAUEC_WITH_ARM) && defined(__linux__) && __STDC_HOSTED__
#include <sys/auxv.h>

static unsigned cpu_features(void)
{
    return HAS(getauxval(AT_HWCAP), HWCAP_PMULL) ? CPU_PMULL : 0;
}

#else

/* With no operating system to ask, trust the compiler's flags. */
static unsigned cpu_features(void)
{
#if defined(TAUEC_WITH_ARM) && defined(__ARM_FEATURE_AES)
    return CPU_PMULL;
#else
    return 0;
#endif
}

#endif

#ifdef TAUEC_EMULATE
#define DESCRIBE(suffix, name, needs, emulation_needs) {name, emulation_needs},
#else
#define DESCRIBE(suffix, name, needs, emulation_needs) {name, needs},
#endif

static const struct {
    const char *name;
    unsigned needs;
} backends[] = {TAUEC_BACKENDS(DESCRIBE)};

tauec_backends tauec_backends_detect(void)
{
    const unsigned features = cpu_features();
    tauec_backends found = 0;

    for (unsigned b = 0; b < TAUEC_BACKEND_COUNT; b++)
        if (HAS(features, backends[b].needs))
            found |= 1U << b;
    return found;
}

const char *tauec_backend_name(tauec_backend backend)
{
    return backends[backend].name;
}
