/* Leaks through the ways that x86-64 has to choose memory without a branch or a scalar address. */
#include <immintrin.h>

#include "../check.h"

static int32_t table[256];

static uint8_t secret_byte(void)
{
    uint8_t byte = 1;

    mark_secret(&byte, sizeof byte);
    return byte;
}

CASE(count_of_repeats, PLANTED)
{
    size_t count = secret_byte();
    void *to = table;

    (void)s;
    __asm__ volatile("rep stosb" : "+D"(to), "+c"(count) : "a"(0) : "memory");
}

__attribute__((target("avx2"))) static void gather(const subject *s)
{
    __m128i words = _mm_i32gather_epi32(table, _mm_set1_epi32(secret_byte()), sizeof *table);

    (void)s;
    __asm__ volatile("" : : "x"(words));
}

__attribute__((target("avx2"))) static void store_by_signs(const subject *s)
{
    (void)s;
    _mm_maskstore_epi32(table, _mm_set1_epi8((char)secret_byte()), _mm_setzero_si128());
    __asm__ volatile("" : : "m"(table));
}

__attribute__((target("avx512f"))) static void load_by_mask(const subject *s)
{
    (void)s;
    __asm__ volatile("vmovdqu32 %0, %%zmm0%{%1%}"
                     :
                     : "m"(table), "Yk"((__mmask16)secret_byte())
                     : "xmm0");
}

/* A CPU that lacks these instructions cannot leak through them. */
__attribute__((constructor)) static void register_vector_cases(void)
{
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2")) {
        register_case("gather", gather, PLANTED);
        register_case("store_by_signs", store_by_signs, PLANTED);
    }
    if (__builtin_cpu_supports("avx512f"))
        register_case("load_by_mask", load_by_mask, PLANTED);
}
