/* usage: tauec_differential [CURVE...]
 *
 * Checks that a patched OpenSSL answers as its own code does, on those binary curves or on all, and
 * that the hooks serve exactly the calls that they should. */
#include "samples.h"

#include <openssl/err.h>
#include <openssl/objects.h>
#include <pthread.h>
#include <stdatomic.h>

#include "switch.h"

#define MAX_POINTS 6
#define THREADS 4
#define ROUNDS 150 /* THREADS times as many uses repay every table */

static atomic_uint checks, failures;
static atomic_long live_allocations;

#define CHECK(s, condition) check(s, condition, #condition, __LINE__)

static void check(const samples *s, bool holds, const char *text, int line)
{
    checks++;
    if (!holds) {
        failures++;
        fprintf(stderr, "%s:%d: on %s, not true: %s\n", __FILE__, line, s->name, text);
    }
}

/* The arguments of EC_POINTs_mul. */
typedef struct {
    const BIGNUM *scalar;
    size_t num;
    const EC_POINT *points[MAX_POINTS];
    const BIGNUM *scalars[MAX_POINTS];
} call;

/* The result, or NULL after an error. It overwrites a copy of the first point, as callers may. */
static EC_POINT *run(const EC_GROUP *group, call c, bool patched)
{
    EC_POINT *r = c.num > 0 ? EC_POINT_dup(c.points[0], group) : EC_POINT_new(group);

    REQUIRE(r);
    c.points[0] = r;
    hooks_are_on = patched;
    hooks_served = 0;
    if (c.num > 1 ? EC_POINTs_mul(group, r, c.scalar, c.num, c.points, c.scalars, NULL)
                  : EC_POINT_mul(group, r, c.scalar, r, c.scalars[0], NULL))
        return r;
    ERR_clear_error();
    EC_POINT_free(r);
    return NULL;
}

/* Whether the patched call gives `expected`, with the hooks serving that many times. */
static bool gives(const EC_GROUP *group, call c, const EC_POINT *expected, unsigned served)
{
    EC_POINT *r = run(group, c, true);
    bool same = r && expected ? EC_POINT_cmp(group, r, expected, NULL) == 0 : r == expected;

    EC_POINT_free(r);
    return same && hooks_served == served;
}

static bool agrees(const EC_GROUP *group, call c, unsigned served)
{
    EC_POINT *expected = run(group, c, false);
    bool same = gives(group, c, expected, served);

    EC_POINT_free(expected);
    return same;
}

static void test_generator(const samples *s)
{
    for (int k = 0; k < K_COUNT; k++)
        CHECK(s, agrees(s->group, (call){.scalar = s->k[k]}, k < K_FIRST_DECLINED));
}

static void test_products(const samples *s)
{
    const BIGNUM *random = s->k[K_RANDOM];

    for (int k = 0; k < K_COUNT; k++)
        CHECK(s,
              agrees(s->group, (call){NULL, 1, {s->p[P_RANDOM]}, {s->k[k]}}, k < K_FIRST_DECLINED));
    for (int p = 0; p < P_COUNT; p++) {
        unsigned served = p < P_FIRST_DECLINED;

        CHECK(s, agrees(s->group, (call){NULL, 1, {s->p[p]}, {s->k[K_ORDER]}}, served));
        CHECK(s, agrees(s->group, (call){random, 1, {s->p[p]}, {random}}, 1 + served));
    }
}

/* OpenSSL's own sums are slow, so most of these scalars are short. */
static void test_sums(const samples *s)
{
    const BIGNUM *one = s->k[K_ONE];
    call longest = {.scalar = s->k[K_RANDOM], .num = MAX_POINTS};

    for (int p = 0; p < P_COUNT; p++)
        CHECK(s, agrees(s->group, (call){one, 2, {s->p[P_INFINITY], s->p[p]}, {one, one}},
                        p < P_FIRST_DECLINED));
    CHECK(s, agrees(s->group, (call){NULL, 2, {s->p[0], s->p[1]}, {one, s->k[K_NEGATIVE]}}, 0));
    for (int i = 0; i < MAX_POINTS; i++) {
        longest.points[i] = s->p[i % P_FIRST_DECLINED];
        longest.scalars[i] = s->k[K_FIRST_DECLINED - 1 - i];
    }
    CHECK(s, agrees(s->group, longest, 1));

    /* The first three terms cancel, and then the last point is declined. */
    call late = {one, 3, {s->p[P_MINUS_GENERATOR], s->p[P_INFINITY], s->p[0]}, {one, one, one}};

    CHECK(s, agrees(s->group, late, 1));
    late.points[2] = s->p[P_OUTSIDE];
    CHECK(s, agrees(s->group, late, 0));
}

/* Parameters decide, whatever the name says. Each change is undone before the next. */
static void test_recognition(const samples *s)
{
    EC_GROUP *group = EC_GROUP_dup(s->group);
    const BIGNUM *order = s->k[K_ORDER], *cofactor = EC_GROUP_get0_cofactor(s->group);
    const EC_POINT *g = s->p[P_GENERATOR];
    BIGNUM *field = BN_new(), *a = BN_new(), *b = BN_new();
    call c = {.scalar = s->k[K_RANDOM]};

    REQUIRE(group && field && a && b && EC_GROUP_get_curve(group, field, a, b, NULL));
    REQUIRE(EC_GROUP_set_generator(group, s->p[P_MINUS_GENERATOR], order, cofactor));
    CHECK(s, agrees(group, c, 0));
    REQUIRE(EC_GROUP_set_generator(group, g, s->k[K_ABOVE_ORDER], cofactor));
    CHECK(s, agrees(group, c, 0));
    REQUIRE(EC_GROUP_set_generator(group, g, order, s->k[K_ONE]));
    CHECK(s, agrees(group, c, 0));
    REQUIRE(EC_GROUP_set_generator(group, g, order, cofactor));

    REQUIRE(EC_GROUP_set_curve(group, field, s->k[K_OTHER], b, NULL));
    CHECK(s, agrees(group, c, 0));
    REQUIRE(EC_GROUP_set_curve(group, field, a, s->k[K_OTHER], NULL));
    CHECK(s, agrees(group, c, 0));
    REQUIRE(EC_GROUP_set_curve(group, field, a, b, NULL));

    EC_GROUP_set_curve_name(group, NID_undef);
    CHECK(s, agrees(group, c, 1));
    EC_GROUP_free(group);
    BN_free(field);
    BN_free(a);
    BN_free(b);
}

static int verify(const unsigned char *digest, const ECDSA_SIG *sig, EC_KEY *key, bool patched)
{
    hooks_are_on = patched;
    hooks_served = 0;
    return ECDSA_do_verify(digest, 32, sig, key);
}

/* Signing and verifying each take one multiplication and one inversion. */
static void test_ecdsa(const samples *s)
{
    static const unsigned char digest[32] = {1}, other[32] = {2};
    EC_KEY *key = EC_KEY_new();

    REQUIRE(key && EC_KEY_set_group(key, s->group) && EC_KEY_set_private_key(key, s->k[K_OTHER]));
    for (unsigned patched = 0; patched < 2; patched++) {
        REQUIRE(EC_KEY_set_public_key(key, s->p[P_RANDOM]));
        hooks_are_on = patched;
        hooks_served = 0;

        ECDSA_SIG *sig = ECDSA_do_sign(digest, sizeof digest, key);

        REQUIRE(sig);
        CHECK(s, hooks_served == 2 * patched);
        CHECK(s, verify(digest, sig, key, !patched) == 1);
        CHECK(s, verify(other, sig, key, true) == 0 && hooks_served == 2);
        REQUIRE(EC_KEY_set_public_key(key, s->p[P_RANDOM_PLUS_ORDER_TWO]));
        CHECK(s, verify(digest, sig, key, true) == verify(digest, sig, key, false));
        ECDSA_SIG_free(sig);
    }
    EC_KEY_free(key);
}

typedef struct {
    const samples *s;
    call calls[2];
    EC_POINT *expected[2];
} workload;

static void *repeat_calls(void *argument)
{
    const workload *w = argument;
    bool right = true;

    for (int i = 0; i < 2 * ROUNDS; i++)
        right &= gives(w->s->group, w->calls[i % 2], w->expected[i % 2], 1);
    CHECK(w->s, right);
    return NULL;
}

/* Several threads use the curve while its tables are built. */
static void test_tables(const samples *s)
{
    const BIGNUM *k = s->k[K_RANDOM];
    workload w = {s, {{.scalar = k}, {k, 2, {s->p[P_RANDOM], s->p[P_INFINITY]}, {k, k}}}, {NULL}};
    pthread_t threads[THREADS];

    for (int i = 0; i < 2; i++)
        w.expected[i] = run(s->group, w.calls[i], false);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, repeat_calls, &w) == 0);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_join(threads[i], NULL) == 0);
    for (int i = 0; i < 2; i++)
        EC_POINT_free(w.expected[i]);
}

static void test_curve(int nid)
{
    EC_GROUP *group = EC_GROUP_new_by_curve_name(nid);
    samples s = {.name = OBJ_nid2sn(nid)};

    REQUIRE(group);
    if (EC_GROUP_get_field_type(group) == NID_X9_62_prime_field ||
        !BN_is_odd(EC_GROUP_get0_order(group))) {
        CHECK(&s, agrees(group, (call){.scalar = EC_GROUP_get0_cofactor(group)}, 0));
    } else {
        samples_init(&s, nid);
        test_generator(&s);
        test_products(&s);
        test_sums(&s);
        test_recognition(&s);
        test_ecdsa(&s);
        test_tables(&s);
        test_generator(&s);
        test_sums(&s);
        samples_release(&s);
    }
    EC_GROUP_free(group);
}

static void *counting_realloc(void *old, size_t size, const char *file, int line)
{
    (void)file;
    (void)line;
    live_allocations += (size > 0) - (old != NULL);
    if (size > 0)
        return realloc(old, size);
    free(old);
    return NULL;
}

static void *counting_malloc(size_t size, const char *file, int line)
{
    return counting_realloc(NULL, size, file, line);
}

static void counting_free(void *old, const char *file, int line)
{
    counting_realloc(old, 0, file, line);
}

int main(int argc, char **argv)
{
    EC_builtin_curve curves[128];
    size_t count = argc > 1 ? 0 : EC_get_builtin_curves(curves, sizeof curves / sizeof *curves);

    REQUIRE(count <= sizeof curves / sizeof *curves);
    REQUIRE(CRYPTO_set_mem_functions(counting_malloc, counting_realloc, counting_free));
    for (size_t i = 0; i < count; i++)
        test_curve(curves[i].nid);
    for (int i = 1; i < argc; i++)
        test_curve(OBJ_sn2nid(argv[i]));
    OPENSSL_cleanup();
    printf("%u checks, %u failed, %ld allocations left after OPENSSL_cleanup\n", checks, failures,
           live_allocations);
    return failures == 0 && live_allocations == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
