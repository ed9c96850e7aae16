/* The judge that runs under Valgrind's memcheck. Secrets are marked as undefined, so a branch or an
 * address that depends on one is reported. */
#include <stdio.h>
#include <valgrind/memcheck.h>

#include "api/key.h"
#include "judge.h"

void mark_secret(void *data, size_t len)
{
    VALGRIND_MAKE_MEM_UNDEFINED(data, len);
}

void mark_secret_key(const tauec_seckey *key)
{
    mark_secret(key->words, key->pub.curve->order.words * sizeof *key->words);
}

void mark_public(void *data, size_t len)
{
    VALGRIND_MAKE_MEM_DEFINED(data, len);
}

void exempt(bool on)
{
    if (on)
        VALGRIND_DISABLE_ERROR_REPORTING;
    else
        VALGRIND_ENABLE_ERROR_REPORTING;
}

bool secrecy_is(bool secret, const void *data, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        uint8_t undefined = 0;

        REQUIRE(VALGRIND_GET_VBITS((const uint8_t *)data + i, &undefined, 1) == 1);
        if (undefined != 0)
            return secret;
    }
    return !secret;
}

/* The linker sends the library's calls here. */
int __real_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength);
int __wrap_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength);

int __wrap_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength)
{
    int result = __real_RAND_priv_bytes_ex(ctx, out, len, strength);

    mark_secret(out, len);
    return result;
}

void judge_open(void)
{
    REQUIRE(RUNNING_ON_VALGRIND);
}

/* Valgrind hides ADX from CPUID, but runs it on any x86-64. */
tauec_backends runnable(void)
{
    return tauec_backends_detect() | 1U << TAUEC_BACKEND_ADX;
}

bool leaks(void (*run)(const subject *), const subject *s)
{
    const unsigned errors = VALGRIND_COUNT_ERRORS;

    run(s);
    return VALGRIND_COUNT_ERRORS != errors;
}

void judge_close(void)
{
    printf(", under Valgrind\n");
}
