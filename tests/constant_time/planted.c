/* Leaks that every judge must catch. */
#include "check.h"

static volatile uint8_t table[256];

CASE(address_from_a_key, PLANTED)
{
    uint8_t secret[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof secret;

    REQUIRE_OK(tauec_seckey_to_bytes(secret, &len, s->key));
    table[secret[len - 1]] = 1;
}

/* The call keeps a compiler from making the branch a conditional instruction. */
static void branch_if(bool condition)
{
    if (condition)
        table[0] = tauec_curve_find("sect163k1") != NULL;
}

CASE(branch_on_a_shared_secret, PLANTED)
{
    uint8_t secret[TAUEC_MAX_FIELD_BYTES];
    size_t len = sizeof secret;

    REQUIRE_OK(tauec_ecdh(s->ctx, secret, &len, s->key, tauec_seckey_public(s->other), 0));
    for (size_t i = 0; i < len; i++)
        branch_if(secret[i] & 1);
}

/* No random key takes this branch. */
CASE(branch_on_a_short_key, PLANTED)
{
    uint8_t secret[TAUEC_MAX_SCALAR_BYTES], top = 0;
    size_t len = sizeof secret;

    REQUIRE_OK(tauec_seckey_to_bytes(secret, &len, s->key));
    for (size_t i = 0; i < 16; i++)
        top |= secret[i];
    branch_if(top == 0);
}
