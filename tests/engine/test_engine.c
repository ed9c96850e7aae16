/* The old API through the engine, against stock. --brief leaves out the run over every curve. */
#include <CUnit/Basic.h>
#include <openssl/engine.h>
#include <openssl/err.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <tauec/context.h>

/* It has a cofactor, and every build of OpenSSL has it. */
#define SMALL_CURVE NID_secp112r2

static ENGINE *engine;
static const uint8_t digest[32] = "a digest that is 32 bytes long.";

static ENGINE *load_engine(void)
{
    ENGINE *loader = ENGINE_by_id("dynamic");

    if (ENGINE_ctrl_cmd_string(loader, "SO_PATH", MODULE_PATH, 0) &&
        ENGINE_ctrl_cmd_string(loader, "LOAD", NULL, 0))
        return loader;
    ERR_print_errors_fp(stderr);
    exit(EXIT_FAILURE);
}

static size_t operations(void)
{
    size_t count = 0;

    CU_ASSERT(ENGINE_ctrl_cmd(engine, "OPERATIONS", 0, &count, NULL, 0));
    return count;
}

/* A key that the engine generated, and the same key with stock's method. */
typedef struct {
    EC_KEY *ours, *stock;
} key_pair;

static key_pair new_keys_in(const EC_GROUP *group)
{
    key_pair k = {EC_KEY_new_method(engine), EC_KEY_new()};

    CU_ASSERT_FATAL(EC_KEY_set_group(k.ours, group) && EC_KEY_generate_key(k.ours));
    CU_ASSERT_FATAL(EC_KEY_set_group(k.stock, group) &&
                    EC_KEY_set_private_key(k.stock, EC_KEY_get0_private_key(k.ours)) &&
                    EC_KEY_set_public_key(k.stock, EC_KEY_get0_public_key(k.ours)));
    return k;
}

static key_pair new_keys(int nid)
{
    EC_GROUP *group = EC_GROUP_new_by_curve_name(nid);
    key_pair k = new_keys_in(group);

    EC_GROUP_free(group);
    return k;
}

static void free_keys(key_pair k)
{
    EC_KEY_free(k.ours);
    EC_KEY_free(k.stock);
}

static void check_signatures(key_pair k)
{
    ECDSA_SIG *ours = ECDSA_do_sign(digest, sizeof digest, k.ours);
    ECDSA_SIG *stock = ECDSA_do_sign(digest, sizeof digest, k.stock);

    CU_ASSERT_FATAL(ours && stock);
    CU_ASSERT(ECDSA_do_verify(digest, sizeof digest, ours, k.stock) == 1);
    CU_ASSERT(ECDSA_do_verify(digest, sizeof digest, stock, k.ours) == 1);
    CU_ASSERT(ECDSA_do_verify(digest + 1, sizeof digest - 1, stock, k.ours) == 0);
    ECDSA_SIG_free(ours);
    ECDSA_SIG_free(stock);
}

static void check_secret(key_pair k, const EC_POINT *peer)
{
    uint8_t secret[80] = {0}, expected[80] = {0};
    int len = ECDH_compute_key(secret, sizeof secret, peer, k.ours, NULL);

    CU_ASSERT(len == ECDH_compute_key(expected, sizeof expected, peer, k.stock, NULL));
    CU_ASSERT(memcmp(secret, expected, sizeof secret) == 0);
}

static void check_secrets(key_pair k, const EC_POINT *peer)
{
    check_secret(k, peer);
    EC_KEY_set_flags(k.ours, EC_FLAG_COFACTOR_ECDH);
    EC_KEY_set_flags(k.stock, EC_FLAG_COFACTOR_ECDH);
    check_secret(k, peer);
}

static bool has_adx(void)
{
    tauec_ctx *ctx;

    CU_ASSERT_FATAL(tauec_ctx_new(&ctx, NULL, NULL) == TAUEC_OK);

    const bool found = strcmp(tauec_ctx_backend(ctx, tauec_curve_find("P-256")), "adx") == 0;

    tauec_ctx_free(ctx);
    return found;
}

/* Where stock has tuned code, only our two verifications are served, and only with ADX. */
static size_t expected_operations(int nid)
{
    const size_t if_tuned = has_adx() ? 2 : 0;

#ifndef OPENSSL_NO_EC_NISTP_64_GCC_128
    if (nid == NID_secp224r1 || nid == NID_secp521r1)
        return if_tuned;
#endif
    if (nid == NID_X9_62_prime256v1)
        return if_tuned;
    if (nid == NID_sm2)
        return 0;
    return nid == NID_ipsec3 || nid == NID_ipsec4 ? 3 : 6;
}

static void every_curve_agrees_with_stock(void)
{
    EC_builtin_curve curves[100];
    size_t count = EC_get_builtin_curves(curves, 100);

    CU_ASSERT_FATAL(count > 0 && count <= 100);
    for (size_t i = 0; i < count; i++) {
        int nid = curves[i].nid;
        size_t before = operations();
        key_pair k = new_keys(nid);

        if (nid != NID_ipsec3 && nid != NID_ipsec4)
            check_signatures(k);
        check_secrets(k, EC_KEY_get0_public_key(k.stock));
        CU_ASSERT(operations() - before == expected_operations(nid));
        free_keys(k);
    }
}

static size_t key_table_bytes(void)
{
    size_t bytes = 0;

    CU_ASSERT(ENGINE_ctrl_cmd(engine, "KEY_TABLE_BYTES", 0, &bytes, NULL, 0));
    return bytes;
}

static void a_returning_key_gets_a_table_within_the_budget(void)
{
    key_pair k = new_keys(SMALL_CURVE);
    const char *detail = "";

    for (int i = 0; i < 80; i++)
        check_signatures(k);
    CU_ASSERT(key_table_bytes() > 0);
    CU_ASSERT(ENGINE_ctrl_cmd_string(engine, "KEY_TABLES", "0", 0) && key_table_bytes() == 0);
    ERR_clear_error();
    CU_ASSERT(!ENGINE_ctrl_cmd_string(engine, "KEY_TABLES", "plenty", 0));
    CU_ASSERT(ERR_peek_error_data(&detail, NULL) && strstr(detail, "KEY_TABLES must be"));
    ERR_clear_error();
    free_keys(k);
}

static void der_signatures_reach_us(void)
{
    key_pair k = new_keys(SMALL_CURVE);
    size_t before = operations();
    uint8_t sig[80];
    unsigned len;

    CU_ASSERT(ECDSA_sign(0, digest, sizeof digest, sig, &len, k.ours) == 1);
    CU_ASSERT(ECDSA_verify(0, digest, sizeof digest, sig, (int)len, k.ours) == 1);
    CU_ASSERT(ECDSA_verify(0, digest, sizeof digest, sig, (int)len + 1, k.ours) == -1);
    CU_ASSERT(operations() == before + 2);
    free_keys(k);
}

static void a_callers_nonce_is_used(void)
{
    key_pair k = new_keys(SMALL_CURVE);
    BIGNUM *k_inverse = NULL, *r = NULL;

    CU_ASSERT(ECDSA_sign_setup(k.ours, NULL, &k_inverse, &r));
    ECDSA_SIG *sig = ECDSA_do_sign_ex(digest, sizeof digest, k_inverse, r, k.ours);
    CU_ASSERT_FATAL(sig && BN_cmp(ECDSA_SIG_get0_r(sig), r) == 0);
    CU_ASSERT(ECDSA_do_verify(digest, sizeof digest, sig, k.ours) == 1);

    BN_set_negative((BIGNUM *)ECDSA_SIG_get0_s(sig), 1);
    CU_ASSERT(ECDSA_do_verify(digest, sizeof digest, sig, k.ours) == 0);
    ECDSA_SIG_free(sig);
    BN_free(k_inverse);
    BN_free(r);
    free_keys(k);
}

static void a_group_goes_by_its_numbers_and_not_its_name(void)
{
    key_pair model = new_keys(SMALL_CURVE);
    const EC_GROUP *usual = EC_KEY_get0_group(model.stock);
    EC_GROUP *moved = EC_GROUP_dup(usual), *nameless = EC_GROUP_dup(usual);
    size_t before = operations();

    CU_ASSERT(EC_GROUP_set_generator(moved, EC_KEY_get0_public_key(model.stock),
                                     EC_GROUP_get0_order(usual), EC_GROUP_get0_cofactor(usual)));
    key_pair k = new_keys_in(moved);
    check_signatures(k);
    CU_ASSERT(operations() == before);
    free_keys(k);

    EC_GROUP_set_curve_name(nameless, NID_undef);
    k = new_keys_in(nameless);
    check_signatures(k);
    CU_ASSERT(operations() == before + 4);
    free_keys(k);
    free_keys(model);
    EC_GROUP_free(moved);
    EC_GROUP_free(nameless);
}

static void points_outside_the_subgroup_go_to_stock(void)
{
    key_pair k = new_keys(SMALL_CURVE);
    const EC_GROUP *group = EC_KEY_get0_group(k.stock);
    EC_POINT *point = EC_POINT_new(group), *multiple = EC_POINT_new(group);
    BIGNUM *x = BN_new();
    size_t before = operations();

    while (BN_add_word(x, 1) &&
           !(EC_POINT_set_compressed_coordinates(group, point, x, 0, NULL) &&
             EC_POINT_mul(group, multiple, NULL, point, EC_GROUP_get0_order(group), NULL) &&
             !EC_POINT_is_at_infinity(group, multiple)))
        continue;
    check_secrets(k, point);
    CU_ASSERT(operations() == before);
    BN_free(x);
    EC_POINT_free(point);
    EC_POINT_free(multiple);
    free_keys(k);
}

static void it_unloads_and_loads_again(void)
{
    ENGINE_free(engine);
    engine = load_engine();

    key_pair k = new_keys(SMALL_CURVE);
    check_signatures(k);
    free_keys(k);
}

#define TEST(function)                                                                             \
    {                                                                                              \
#function, function                                                                        \
    }

int main(int argc, char **argv)
{
    CU_TestInfo tests[] = {
        TEST(every_curve_agrees_with_stock),
        TEST(a_returning_key_gets_a_table_within_the_budget),
        TEST(der_signatures_reach_us),
        TEST(a_callers_nonce_is_used),
        TEST(a_group_goes_by_its_numbers_and_not_its_name),
        TEST(points_outside_the_subgroup_go_to_stock),
        TEST(it_unloads_and_loads_again),
        CU_TEST_INFO_NULL,
    };
    bool brief = argc > 1 && strcmp(argv[1], "--brief") == 0;
    CU_SuiteInfo suites[] = {{.pName = "engine", .pTests = tests + brief}, CU_SUITE_INFO_NULL};

    engine = load_engine();
    bool ok = CU_initialize_registry() == CUE_SUCCESS &&
              CU_register_suites(suites) == CUE_SUCCESS && CU_basic_run_tests() == CUE_SUCCESS &&
              CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    ENGINE_free(engine);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
