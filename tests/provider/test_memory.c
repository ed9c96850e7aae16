/* Each allocation of the provider and of the library in it fails in turn. Memcheck runs this
 * suite too, and finds what a failure leaks. */
#include "suites.h"

static buffer transform(const world *w, EVP_PKEY *key, const buffer *in, bool encrypt)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL), *copy = NULL;
    buffer out = {.len = sizeof out.data};

    if (!ctx || (encrypt ? EVP_PKEY_encrypt_init : EVP_PKEY_decrypt_init)(ctx) <= 0 ||
        !(copy = EVP_PKEY_CTX_dup(ctx)) ||
        (encrypt ? EVP_PKEY_encrypt : EVP_PKEY_decrypt)(copy, out.data, &out.len, in->data,
                                                        in->len) <= 0)
        out.len = 0;
    EVP_PKEY_CTX_free(copy);
    EVP_PKEY_CTX_free(ctx);
    return out;
}

/* Whatever is not refused must be right. */
static bool use(const world *w, EVP_PKEY *key, EVP_PKEY *twin)
{
    const buffer message = {.len = 5, .data = "hello"};
    buffer sig = sign(w, key, NULL), shared = derive(w, key, twin, NULL, true);
    buffer mirrored = derive(w, twin, key, NULL, true), sent = transform(w, key, &message, true);
    buffer again = sent.len ? transform(w, twin, &sent, false) : sent;

    CHECK(!shared.len || !mirrored.len || same(&shared, &mirrored));
    CHECK(!again.len || same(&again, &message));
    return sig.len && verify(w, twin, &sig, NULL) == 1 && shared.len && mirrored.len && again.len;
}

static bool tour(const world *w, const char *curve)
{
    EVP_PKEY *key = generate(w, curve), *copy = key ? EVP_PKEY_dup(key) : NULL;
    buffer der = copy ? encode(copy, EVP_PKEY_KEYPAIR, "PrivateKeyInfo") : (buffer){0};
    EVP_PKEY *loaded = der.len ? decode(w, &der) : NULL;
    EVP_PKEY *secret =
        generate_from(w, "ICNR", PARAMS(text("icnr-step", "blind"), text("group", curve)));
    bool done = loaded && secret && use(w, key, loaded);

    EVP_PKEY_free(secret);
    EVP_PKEY_free(loaded);
    EVP_PKEY_free(copy);
    EVP_PKEY_free(key);
    return done;
}

static void a_failed_allocation_fails_its_call(void)
{
    const char *curves[] = {COMMON_CURVE, "P-256"};

    for (size_t i = 0; i < 2; i++) {
        long failures = 0;

        about(curves[i]);
        for (long turn = 1, left = 0; left == 0; turn++) {
            fail_our_allocation(turn);
            bool done = tour(ours, curves[i]);
            left = fail_our_allocation(-1);
            CHECK(done || left == 0);
            failures += !done;
            ERR_clear_error();
        }
        CHECK(failures > 20);
    }
}

CU_TestInfo memory_tests[] = {
    TEST(a_failed_allocation_fails_its_call),
    CU_TEST_INFO_NULL,
};
