/* Faults that other providers have shipped, each with the project and the number of its report.
 * test_known_faults.py has those that need the openssl command. */
#include <stdlib.h>
#include <string.h>

#include "suites.h"

#define GROUP text(OSSL_PKEY_PARAM_GROUP_NAME, COMMON_CURVE)

/* tpm2-openssl 62 */
static void tls_can_get_and_set_a_key_share(void)
{
    EVP_PKEY *key = keep(generate(ours, "brainpoolP256r1")), *share = keep(EVP_PKEY_new());
    buffer point = get_octets(key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY);

    CHECK(point.len == 65 && EVP_PKEY_copy_parameters(share, key));
    CHECK(EVP_PKEY_set1_encoded_public_key(share, point.data, point.len));
    CHECK(EVP_PKEY_eq(share, key) == 1);
}

static int note_ec_group(const OSSL_PARAM group[], void *vlist)
{
    const char *type = OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ALG)->data;
    const char *name = OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_NAME)->data;
    buffer *list = vlist;

    if (strcmp(type, "EC") == 0)
        list->len = OPENSSL_strlcat((char *)list->data, name, sizeof list->data);
    return list->len < sizeof list->data;
}

/* openssl 16614. From 3.5 on, a group that we announced too would be listed twice. */
static void no_tls_group_goes_missing(void)
{
    buffer groups = {0}, expected = {0};

    CHECK(OSSL_PROVIDER_get_capabilities(ours->providers[1], "TLS-GROUP", note_ec_group, &groups));
    CHECK(
        OSSL_PROVIDER_get_capabilities(stock->providers[0], "TLS-GROUP", note_ec_group, &expected));
    CHECK(strstr((char *)expected.data, "secp256r1"));
    CHECK(OPENSSL_VERSION_PREREQ(3, 5) ? groups.len == 0 : same(&groups, &expected));
}

/* pkcs11-provider 348 */
static void points_are_compared_and_not_their_bytes(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE)), *copy = keep(EVP_PKEY_dup(key));

    CHECK(EVP_PKEY_set_utf8_string_param(copy, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT,
                                         "compressed"));
    buffer point = get_octets(copy, OSSL_PKEY_PARAM_PUB_KEY);
    EVP_PKEY *mislabelled = keep(
        import(ours, PARAMS(GROUP, octets(OSSL_PKEY_PARAM_PUB_KEY, &point),
                            text(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "uncompressed"))));
    CHECK((point.data[0] & ~1) == 2);
    CHECK(EVP_PKEY_eq(key, copy) == 1 && EVP_PKEY_eq(key, mislabelled) == 1);
}

/* pkcs11-provider 275 */
static void a_private_key_matches_its_public_key(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE)), *other = keep(generate(ours, COMMON_CURVE));
    EVP_PKEY *public = keep(transfer(ours, key, EVP_PKEY_PUBLIC_KEY));

    CHECK(EVP_PKEY_eq(key, public) == 1 && EVP_PKEY_eq(public, key) == 1);
    CHECK(EVP_PKEY_eq(other, public) == 0);
}

static buffer algorithm_id(const world *w, const char *hash)
{
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    EVP_PKEY_CTX *inner;
    buffer id = {.len = sizeof id.data};
    OSSL_PARAM *query = PARAMS(octets(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, &id));

    CHECK(EVP_DigestSignInit_ex(ctx, &inner, hash, w->libctx, NULL, keep(generate(w, COMMON_CURVE)),
                                NULL) == 1);
    id.len = EVP_PKEY_CTX_get_params(inner, query) == 1 ? query->return_size : 0;
    EVP_MD_CTX_free(ctx);
    return id;
}

/* SymCrypt-OpenSSL 78. The `encoding` half of that report is in test_curves.c. */
static void algorithm_identifiers_equal_stocks(void)
{
    const char *hashes[] = {"SHA1",     "SHA224",   "sha256",   "SHA2-384", "SHA512",
                            "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512"};

    for (size_t i = 0; i < sizeof hashes / sizeof *hashes; i++) {
        buffer id = algorithm_id(ours, hashes[i]), expected = algorithm_id(stock, hashes[i]);

        about(hashes[i]);
        CHECK(same(&id, &expected));
    }
}

/* SymCrypt-OpenSSL 150. Its `nonce-type` half is in test_known_answers.py. */
static void export_takes_a_selection_with_absent_parts(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE));
    EVP_PKEY *public = keep(transfer(ours, key, EVP_PKEY_PUBLIC_KEY));
    int private_alone = EVP_PKEY_KEY_PARAMETERS | OSSL_KEYMGMT_SELECT_PRIVATE_KEY;

    CHECK(EVP_PKEY_eq(keep(transfer(ours, public, EVP_PKEY_KEYPAIR)), key) == 1);
    CHECK(sign(ours, keep(transfer(ours, key, private_alone)), NULL).len > 0);
}

/* SymCrypt-OpenSSL 102 */
static void bytes_after_a_signature_are_refused(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE));
    buffer sig = sign(ours, key, NULL);

    sig.len++;
    int result = verify(ours, key, &sig, NULL);
    CHECK(result <= 0);
    CHECK(result == verify(stock, keep(transfer(stock, key, EVP_PKEY_PUBLIC_KEY)), &sig, NULL));
}

/* wolfProvider 467 */
static void no_path_takes_a_point_off_the_curve(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE)), *share = keep(EVP_PKEY_dup(key));
    buffer point = get_octets(key, OSSL_PKEY_PARAM_PUB_KEY);
    buffer der = encode(key, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");
    unsigned coordinate = 5;

    point.data[point.len - 1] ^= 2;
    der.data[der.len - 1] ^= 2;
    CHECK(!import(ours, PARAMS(GROUP, octets(OSSL_PKEY_PARAM_PUB_KEY, &point))));
    ERR_clear_error();
    CHECK(!EVP_PKEY_set1_encoded_public_key(share, point.data, point.len) &&
          failed_with("point is not on curve"));
    CHECK(!decode(ours, &der));

    EVP_PKEY *by_coordinates =
        import(ours, PARAMS(GROUP, OSSL_PARAM_uint(OSSL_PKEY_PARAM_EC_PUB_X, &coordinate),
                            OSSL_PARAM_uint(OSSL_PKEY_PARAM_EC_PUB_Y, &coordinate)));
    CHECK(!by_coordinates || get_octets(by_coordinates, OSSL_PKEY_PARAM_PUB_KEY).len == 0);
    EVP_PKEY_free(by_coordinates);
}

/* openssl 20600. With tauec first and no query, a fetch of EC from inside us would find us.
 * With the portable back end, P-256 is stock's work. */
static void work_for_stock_does_not_come_back(void)
{
    world w = {.libctx = OSSL_LIB_CTX_new()};
    bool narrowed = !getenv("TAUEC_BACKEND") && setenv("TAUEC_BACKEND", "portable", 0) == 0;

    w.providers[1] = load_tauec(w.libctx);
    w.providers[0] = OSSL_PROVIDER_load(w.libctx, "default");
    if (narrowed)
        unsetenv("TAUEC_BACKEND");
    EVP_PKEY *key = EVP_PKEY_Q_keygen(w.libctx, "provider=tauec", "EC", "P-256");
    buffer sig = sign(&w, key, NULL);

    CHECK(verify(&w, key, &sig, NULL) == 1 && derive(&w, key, key, NULL, true).len == 32);
    CHECK(operations(&w) == 0);
    EVP_PKEY_free(key);
    close_world(&w);
}

/* oqs-provider 557. main() has emptied the global context. */
static void algorithms_and_randomness_come_from_the_callers_context(void)
{
    world w = open_world(true);

    CHECK(!EVP_MD_fetch(NULL, "SHA256", NULL));
    CHECK(sign(ours, keep(generate(ours, COMMON_CURVE)), NULL).len > 0);

    /* No random generator has this property, and so there is no key. */
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(w.libctx, "EC", NULL);
    EVP_PKEY *key = NULL;
    CHECK(EVP_set_default_properties(w.libctx, "provider=tauec"));
    CHECK(EVP_PKEY_keygen_init(ctx) == 1 && EVP_PKEY_CTX_set_params(ctx, PARAMS(GROUP)) == 1);
    CHECK(EVP_PKEY_generate(ctx, &key) <= 0);
    EVP_PKEY_free(key);
    EVP_PKEY_CTX_free(ctx);
    ERR_clear_error();
    close_world(&w);
}

CU_TestInfo known_fault_tests[] = {
    TEST(tls_can_get_and_set_a_key_share),
    TEST(no_tls_group_goes_missing),
    TEST(points_are_compared_and_not_their_bytes),
    TEST(a_private_key_matches_its_public_key),
    TEST(algorithm_identifiers_equal_stocks),
    TEST(export_takes_a_selection_with_absent_parts),
    TEST(bytes_after_a_signature_are_refused),
    TEST(no_path_takes_a_point_off_the_curve),
    TEST(work_for_stock_does_not_come_back),
    TEST(algorithms_and_randomness_come_from_the_callers_context),
    CU_TEST_INFO_NULL,
};
