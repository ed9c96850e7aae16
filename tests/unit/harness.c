#include "harness.h"

#include <CUnit/Basic.h>
#include <stdio.h>
#include <stdlib.h>

#include "curve/curve.h"

#define MAX_TESTS 256

static struct {
    const char *name;
    void (*run)(void);
} tests[MAX_TESTS];
static size_t test_count;

static const tauec_curve *curve_in_hand;
static uint64_t random_state;

tauec_ctx *test_ctx;

void test_register(const char *name, void (*run)(void))
{
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

void test_passed(void)
{
    CU_PASS();
}

void test_failed(const char *what, const char *file, int line)
{
    char text[1024];

    snprintf(text, sizeof text, "%s%s%s", curve_in_hand != NULL ? curve_in_hand->name : "",
             curve_in_hand != NULL ? ": " : "", what);
    CU_assertImplementation(CU_FALSE, (unsigned)line, text, file, "", CU_TRUE);
    abort(); /* CUnit has jumped out of the test */
}

void test_status(tauec_status got, tauec_status expected, const char *call, const char *file,
                 int line)
{
    char text[512];

    if (got == expected) {
        test_passed();
        return;
    }
    snprintf(text, sizeof text, "%s, not %s, from %s", tauec_status_name(got),
             tauec_status_name(expected), call);
    test_failed(text, file, line);
}

const tauec_curve *test_next_curve(const tauec_curve *previous, bool signing)
{
    const char *wanted = getenv("TAUEC_TEST_CURVES");
    size_t next = previous == NULL ? 0 : (size_t)(previous - tauec_curves) + 1;

    while ((curve_in_hand = tauec_curve_at(next++)) != NULL) {
        if (!(signing && curve_in_hand->composite) &&
            (wanted == NULL || strstr(wanted, curve_in_hand->name) != NULL))
            break;
    }
    return curve_in_hand;
}

/* The high bytes of a linear congruential generator, with the constants of Knuth's MMIX. */
void test_random_bytes(uint8_t *out, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        random_state = random_state * 6364136223846793005U + 1442695040888963407U;
        out[i] = (uint8_t)(random_state >> 56);
    }
}

static void before_each_test(void)
{
    curve_in_hand = NULL;
    random_state = 1;
}

static bool is_chosen(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return true;
    return argc == 1;
}

int main(int argc, char **argv)
{
    if (tauec_ctx_new(&test_ctx, NULL, NULL) != TAUEC_OK || CU_initialize_registry() != CUE_SUCCESS)
        return EXIT_FAILURE;

    CU_pSuite suite =
        CU_add_suite_with_setup_and_teardown(argv[0], NULL, NULL, before_each_test, NULL);

    for (size_t i = 0; i < test_count; i++)
        if (is_chosen(tests[i].name, argc, argv) &&
            CU_add_test(suite, tests[i].name, tests[i].run) == NULL)
            return EXIT_FAILURE;
    CU_basic_set_mode(CU_BRM_VERBOSE);

    bool passed = CU_basic_run_tests() == CUE_SUCCESS && CU_get_number_of_asserts() > 0 &&
                  CU_get_number_of_failures() == 0;

    CU_cleanup_registry();
    tauec_ctx_free(test_ctx);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
