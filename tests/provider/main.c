/* provider_tests [SUITE...] runs those suites, or all of them. */
#include <CUnit/Basic.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "suites.h"

#define MAX_KEPT 2048

const world *ours, *stock;

static EVP_PKEY *kept[MAX_KEPT];
static size_t kept_count;
static const char *current_subject;
static atomic_long allocations, ours_left = -1;

void about(const char *subject)
{
    current_subject = subject;
}

void check_at(bool holds, const char *condition, const char *file, unsigned line)
{
    if (!holds) {
        fprintf(stderr, "%s:%u failed %s\n", file, line, current_subject ? current_subject : "");
        ERR_print_errors_fp(stderr);
    }
    CU_assertImplementation(holds, line, condition, file, "", CU_FALSE);
}

EVP_PKEY *keep(EVP_PKEY *key)
{
    CHECK(key != NULL);
    CU_ASSERT_FATAL(key && kept_count < MAX_KEPT);
    return kept[kept_count++] = key;
}

static void end_test(void)
{
    while (kept_count > 0)
        EVP_PKEY_free(kept[--kept_count]);
    current_subject = NULL;
    ERR_clear_error();
}

static bool is_our_source(const char *file)
{
    return strstr(file, "provider/") || strstr(file, "src/api/") || strstr(file, "src/platform/") ||
           strstr(file, "src/cert/") || strstr(file, "src/ecies/") || strstr(file, "src/ossl/");
}

long fail_our_allocation(long number)
{
    return atomic_exchange(&ours_left, number);
}

static void *counted_realloc(void *block, size_t size, const char *file, int line)
{
    (void)line;
    if (size != 0 && ours_left > 0 && file && is_our_source(file) && --ours_left == 0)
        return NULL;
    allocations += (size != 0) - (block != NULL);
    if (size != 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

static void *counted_malloc(size_t size, const char *file, int line)
{
    return counted_realloc(NULL, size, file, line);
}

static void counted_free(void *block, const char *file, int line)
{
    counted_realloc(block, 0, file, line);
}

long live_allocations(void)
{
    return allocations;
}

#define SUITE(name, tests)                                                                         \
    {                                                                                              \
        .pName = name, .pTearDownFunc = end_test, .pTests = tests                                  \
    }

static unsigned run(char **names)
{
    CU_SuiteInfo suites[] = {
        SUITE("curves", curve_tests),       SUITE("keys", key_tests),
        SUITE("contexts", context_tests),   SUITE("icnr", icnr_tests),
        SUITE("lifetime", lifetime_tests),  SUITE("threads", thread_tests),
        SUITE("faults", known_fault_tests), SUITE("memory", memory_tests),
        SUITE("params", param_tests),       SUITE("contracts", contract_tests),
        SUITE("newer", newer_tests),        SUITE("returning", returning_tests),
        SUITE("stack", stack_tests),        CU_SUITE_INFO_NULL,
    };
    unsigned failures = 0;

    if (CU_initialize_registry() != CUE_SUCCESS || CU_register_suites(suites) != CUE_SUCCESS)
        return 1;
    if (!*names)
        failures += (CU_basic_run_tests() != CUE_SUCCESS) + CU_get_number_of_failures();
    for (; *names; names++)
        failures +=
            (CU_basic_run_suite(CU_get_suite(*names)) != CUE_SUCCESS) + CU_get_number_of_failures();
    CU_cleanup_registry();
    return failures;
}

int main(int argc, char **argv)
{
    (void)argc;
    if (!CRYPTO_set_mem_functions(counted_malloc, counted_realloc, counted_free) ||
        !OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, NULL))
        return EXIT_FAILURE;

    /* The global context is left with no algorithm, so that any work which strays into it fails. */
    OSSL_PROVIDER *null = OSSL_PROVIDER_load(NULL, "null");
    world with_tauec = open_world(true), without = open_world(false);
    ours = &with_tauec;
    stock = &without;

    unsigned failures = run(argv + 1);
    close_world(&with_tauec);
    close_world(&without);
    OSSL_PROVIDER_unload(null);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
