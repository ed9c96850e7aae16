/* No operation takes more than 16 KiB of stack, which is half of what an ASYNC job has. */
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "suites.h"

#if defined(__OPTIMIZE__) && !defined(TAUEC_INSTRUMENTED)

#define LIMIT 16384
#define STACK_BYTES ((size_t)1 << 18)
#define PAINT 0xa5

/* Enough uses for each kind of table to be built. */
#define KEYS 30
#define VERIFICATIONS 205
#define RETURNS 105
#define DECOMPRESSIONS 580

/* Everything of the test's own is static, so that the depth is that of the calls under test. */
static struct {
    world world;
    const char *curve;
    EVP_PKEY *key, *issued, *holder;
    OSSL_PARAM icnr[4];
    buffer point, cert, sig, sent, opened;
    const char *caller; /* where the stack stood */
} t;

#define CALL(call) (t.caller = __builtin_frame_address(0), (call))

static bool make_a_key(void)
{
    EVP_PKEY_free(t.key);
    return CALL(t.key = generate(&t.world, t.curve)) != NULL;
}

static bool make_keys(void)
{
    bool ok = true;

    for (int i = 0; ok && i < KEYS; i++)
        ok = make_a_key();
    return ok;
}

static bool load_points(void)
{
    EVP_PKEY *copy = EVP_PKEY_dup(t.key);
    bool ok = copy && EVP_PKEY_set_utf8_string_param(copy, "point-format", "compressed") &&
              EVP_PKEY_get_octet_string_param(copy, "pub", t.point.data, sizeof t.point.data,
                                              &t.point.len);

    for (int i = 0; ok && i < DECOMPRESSIONS; i++)
        ok = CALL(EVP_PKEY_set1_encoded_public_key(copy, t.point.data, t.point.len));
    EVP_PKEY_free(copy);
    return ok;
}

static bool agree(void)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(t.world.libctx, t.key, NULL);

    t.opened.len = sizeof t.opened.data;
    bool ok = CALL(EVP_PKEY_check(ctx) > 0 && EVP_PKEY_derive_init(ctx) > 0 &&
                   EVP_PKEY_derive_set_peer(ctx, t.key) > 0 &&
                   EVP_PKEY_derive(ctx, t.opened.data, &t.opened.len) > 0);
    EVP_PKEY_CTX_free(ctx);
    return ok;
}

static bool sign_and_verify(EVP_PKEY *signer, const OSSL_PARAM *params, int verifications)
{
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();

    t.sig.len = sizeof t.sig.data;
    bool ok =
        CALL(EVP_DigestSignInit_ex(ctx, NULL, "SHA512", t.world.libctx, NULL, signer, params) &&
             EVP_DigestSign(ctx, t.sig.data, &t.sig.len, t.point.data, 1));
    for (int i = 0; ok && i < verifications; i++)
        ok = EVP_MD_CTX_reset(ctx) &&
             EVP_DigestVerifyInit_ex(ctx, NULL, "SHA512", t.world.libctx, NULL, t.key, params) &&
             EVP_DigestVerify(ctx, t.sig.data, t.sig.len, t.point.data, 1) == 1;
    EVP_MD_CTX_free(ctx);
    return ok;
}

static bool ecdsa(void)
{
    static unsigned rfc6979 = 1;

    return sign_and_verify(t.key, NULL, 1) &&
           sign_and_verify(t.key, PARAMS(OSSL_PARAM_uint("nonce-type", &rfc6979)), 1);
}

/* One step, given a private key and a result of the step before. */
static EVP_PKEY *icnr_step(const char *step, const EVP_PKEY *key, const EVP_PKEY *from,
                           const char *result)
{
    OSSL_PARAM *secret = NULL;
    EVP_PKEY *made = NULL;

    t.sent.len = 0;
    if (!key || (EVP_PKEY_todata(key, EVP_PKEY_KEYPAIR, &secret) &&
                 EVP_PKEY_get_octet_string_param(from, result, t.sent.data, sizeof t.sent.data,
                                                 &t.sent.len)))
        made = CALL(generate_from(&t.world, "ICNR",
                                  PARAMS(text("icnr-step", step), text("group", t.curve), t.icnr[0],
                                         t.icnr[1], octets(result, &t.sent),
                                         key ? *OSSL_PARAM_locate(secret, "priv") : t.icnr[0])));
    OSSL_PARAM_free(secret);
    return made;
}

static bool icnr_issuing(void)
{
    t.icnr[0] = OSSL_PARAM_construct_octet_string("icnr-id", "id", 2);
    t.icnr[1] = octets("icnr-authority", &t.point);

    EVP_PKEY *secret = icnr_step("blind", NULL, NULL, "none");
    EVP_PKEY *response = icnr_step("ttp", t.key, secret, "icnr-request");

    t.issued = icnr_step("finalkey", secret, response, "icnr-response");
    EVP_PKEY_free(response);
    EVP_PKEY_free(secret);
    return t.issued != NULL;
}

static bool icnr_signatures(void)
{
    return sign_and_verify(t.holder, t.icnr, VERIFICATIONS);
}

/* A key's table is built on the way, and then used. */
static bool returning_key(void)
{
    return sign_and_verify(t.key, NULL, RETURNS);
}

static bool ecies(void)
{
    static const char *const profiles[] = {"ieee1363a", "bc-xor",     "eciespy",
                                           "ieee1609",  "eth-crypto", "hpke"};
    const bool has_hpke = strcmp(t.curve, "prime256v1") == 0 || strcmp(t.curve, "secp521r1") == 0;
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(t.world.libctx, t.key, NULL);
    bool ok = true;

    for (size_t i = 0; ok && i < sizeof profiles / sizeof *profiles - !has_hpke; i++) {
        const OSSL_PARAM params[] = {text("profile", profiles[i]), OSSL_PARAM_END};

        t.sent.len = t.opened.len = sizeof t.sent.data;
        ok = CALL(EVP_PKEY_encrypt_init_ex(ctx, params) > 0 &&
                  EVP_PKEY_encrypt(ctx, t.sent.data, &t.sent.len, t.sig.data, 16) > 0 &&
                  EVP_PKEY_decrypt_init_ex(ctx, params) > 0 &&
                  EVP_PKEY_decrypt(ctx, t.opened.data, &t.opened.len, t.sent.data, t.sent.len) > 0);
    }
    EVP_PKEY_CTX_free(ctx);
    return ok;
}

/* An encrypted PEM file goes through the longest chain of decoders. */
static bool save(void)
{
    BIO *file = BIO_new(BIO_s_mem());
    bool ok = CALL(PEM_write_bio_PrivateKey_ex(file, t.key, EVP_aes_128_cbc(), NULL, 0, NULL,
                                               "secret", t.world.libctx, NULL)) &&
              BIO_read_ex(file, t.sent.data, sizeof t.sent.data, &t.sent.len);

    BIO_free(file);
    return ok;
}

static bool load(void)
{
    BIO *file = BIO_new_mem_buf(t.sent.data, (int)t.sent.len);
    EVP_PKEY *key =
        CALL(PEM_read_bio_PrivateKey_ex(file, NULL, NULL, "secret", t.world.libctx, NULL));

    EVP_PKEY_free(key);
    BIO_free(file);
    return key != NULL;
}

static void *start(void *operation)
{
    bool ok = (*(bool (**)(void))operation)();

    ERR_print_errors_fp(stderr);
    return ok ? operation : NULL;
}

static size_t deepest;

#define MEASURE(operation) measure(operation, #operation)

static void measure(bool (*operation)(void), const char *name)
{
    static _Alignas(4096) char stack[STACK_BYTES];
    pthread_attr_t attributes;
    pthread_t thread;
    void *result = NULL;
    const char *end = stack;

    memset(stack, PAINT, sizeof stack);
    CHECK(pthread_attr_init(&attributes) == 0 &&
          pthread_attr_setstack(&attributes, stack, sizeof stack) == 0 &&
          pthread_create(&thread, &attributes, start, &operation) == 0 &&
          pthread_join(thread, &result) == 0);
    pthread_attr_destroy(&attributes);
    while ((uint8_t)*end == PAINT)
        end++;

    size_t depth = (size_t)(t.caller - end);
    if (!result || depth > LIMIT)
        fprintf(stderr, "%s on %s: %zu bytes\n", name, t.curve, depth);
    CHECK(result != NULL && depth <= LIMIT);
    deepest = depth > deepest ? depth : deepest;
}

static void measure_curve(void)
{
    bool oakley = strncmp(t.curve, "Oakley", 6) == 0;

    MEASURE(make_a_key);
    if (!oakley) {
        MEASURE(save);
        MEASURE(load);
        MEASURE(ecdsa);
    }
    MEASURE(make_keys);
    MEASURE(load_points);
    MEASURE(agree);
    if (oakley)
        return;
    MEASURE(icnr_issuing);
    t.holder = transfer(&t.world, t.issued, EVP_PKEY_KEYPAIR);
    t.cert = get_octets(t.issued, "icnr-cert");
    t.icnr[2] = octets("icnr-cert", &t.cert);
    EVP_PKEY_free(t.issued);
    MEASURE(icnr_signatures);
    EVP_PKEY_free(t.holder);
    MEASURE(returning_key);
    CHECK(key_table_bytes(&t.world) > 0);
    MEASURE(ecies);
}

static void every_operation_fits_on_every_curve(void)
{
    EC_builtin_curve curves[128];
    size_t count = EC_get_builtin_curves(curves, 128);

    t.world = open_world(true); /* with no tables yet */
    for (size_t i = 0; i < count; i++) {
        about(t.curve = OBJ_nid2sn(curves[i].nid));
        if (curves[i].nid != NID_sm2)
            measure_curve();
    }
    EVP_PKEY_free(t.key);
    close_world(&t.world);
    printf("The deepest operation took %zu bytes of stack\n", deepest);
}

#else

static void every_operation_fits_on_every_curve(void)
{
    puts("SKIPPED the bound on the stack: an unoptimised or instrumented build");
}

#endif

CU_TestInfo stack_tests[] = {
    TEST(every_operation_fits_on_every_curve),
    CU_TEST_INFO_NULL,
};
