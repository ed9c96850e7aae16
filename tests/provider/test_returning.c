/* The tables of keys that return, and their budget in the configuration. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "suites.h"

/* Enough for the generator's table, and then the key's. */
#define RETURNS 205

static world open_configured(const char *setting)
{
    char path[] = "/tmp/tauec-config-XXXXXX";
    const int file = mkstemp(path);
    world w = {.libctx = OSSL_LIB_CTX_new()};

    CU_ASSERT_FATAL(file >= 0);
    dprintf(file,
            "openssl_conf = init\n"
            "[init]\nproviders = providers\nalg_section = algorithms\n"
            "[algorithms]\ndefault_properties = ?provider=tauec\n"
            "[providers]\ndefault = stock\ntauec = tauec\n[stock]\nactivate = 1\n"
            "[tauec]\nmodule = %s\nactivate = 1\n%s\n",
            module_path, setting);
    close(file);
    CHECK(OSSL_LIB_CTX_load_config(w.libctx, path));
    unlink(path);
    w.providers[1] = OSSL_PROVIDER_load(w.libctx, "tauec");
    return w;
}

/* Parses one key for each verification, and returns what the tables take at the end. */
static size_t bytes_after_returns(const char *setting)
{
    EVP_PKEY *signer = keep(generate(ours, COMMON_CURVE));
    const buffer der = encode(signer, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");
    const buffer sig = sign(ours, signer, NULL);
    world w = open_configured(setting);

    CU_ASSERT_FATAL(w.providers[1] != NULL);
    for (int i = 0; i < RETURNS; i++) {
        EVP_PKEY *key = decode(&w, &der);

        CHECK(verify(&w, key, &sig, NULL) == 1);
        EVP_PKEY_free(key);
    }

    const size_t bytes = key_table_bytes(&w);

    close_world(&w);
    return bytes;
}

static void a_key_that_is_parsed_again_gets_a_table_within_the_budget(void)
{
    CHECK(bytes_after_returns("") > 0);
    CHECK(bytes_after_returns("key-tables = 0") == 0);
    CHECK(setenv("TAUEC_KEY_TABLES", "1K", 1) == 0);
    CHECK(bytes_after_returns("") == 0);
    CHECK(bytes_after_returns("key-tables = 1M") > 0);
    CHECK(unsetenv("TAUEC_KEY_TABLES") == 0);
}

static void check_refused(const char *setting, const char *cause)
{
    world w = open_configured(setting);
    const char *detail;
    bool named = false;

    CHECK(generate(&w, COMMON_CURVE) == NULL);
    while (ERR_get_error_all(NULL, NULL, NULL, &detail, NULL) != 0)
        named |= strstr(detail, cause) != NULL;
    CHECK(named);
    close_world(&w);
}

static void a_budget_that_is_no_size_is_named(void)
{
    check_refused("key-tables = 8 MiB", "key-tables must be a number of bytes");
    CHECK(setenv("TAUEC_KEY_TABLES", "plenty", 1) == 0);
    check_refused("", "TAUEC_KEY_TABLES must be a number of bytes");
    CHECK(unsetenv("TAUEC_KEY_TABLES") == 0);
}

CU_TestInfo returning_tests[] = {
    TEST(a_key_that_is_parsed_again_gets_a_table_within_the_budget),
    TEST(a_budget_that_is_no_size_is_named),
    CU_TEST_INFO_NULL,
};
