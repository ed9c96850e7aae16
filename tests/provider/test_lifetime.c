/* Unloading the provider. */
#include "suites.h"

static void use(const world *w, const char *curve)
{
    EVP_PKEY *key = generate(w, curve);
    buffer der = encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
    EVP_PKEY *loaded = decode(w, &der);
    buffer sig = sign(w, loaded, NULL);

    CHECK(verify(w, key, &sig, NULL) == 1 && derive(w, key, loaded, NULL, true).len > 0);
    EVP_PKEY_free(loaded);
    EVP_PKEY_free(key);
}

static void one_life(void)
{
    world w = open_world(true);

    use(&w, "sect163k1");
    use(&w, "P-256");
    close_world(&w);
}

static void unloading_returns_every_allocation(void)
{
    one_life(); /* libcrypto keeps a few global tables from its first use */

    long before = live_allocations();
    one_life();
    CHECK(live_allocations() == before);
}

static void it_loads_again_into_the_same_context(void)
{
    world w = open_world(true);

    use(&w, "sect163k1");
    CHECK(OSSL_PROVIDER_unload(w.providers[1]));
    use(&w, "secp256k1");
    w.providers[1] = load_tauec(w.libctx);
    CU_ASSERT_FATAL(w.providers[1] != NULL);
    use(&w, "sect163k1");
    close_world(&w);
}

CU_TestInfo lifetime_tests[] = {
    TEST(unloading_returns_every_allocation),
    TEST(it_loads_again_into_the_same_context),
    CU_TEST_INFO_NULL,
};
