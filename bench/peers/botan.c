/* Botan, through its C interface. Its verifier builds a table for the signer's key beforehand, so
 * only a returning key keeps its verifier. Its key agreement reads the peer's point on every call.
 */
#include "peers/peers.h"

#include <botan/ffi.h>
#include <stdio.h>

BENCH_KEEPER(keep_rng, struct botan_rng_struct, botan_rng_destroy)
BENCH_KEEPER(keep_number, struct botan_mp_struct, botan_mp_destroy)
BENCH_KEEPER(keep_private, struct botan_privkey_struct, botan_privkey_destroy)
BENCH_KEEPER(keep_public, struct botan_pubkey_struct, botan_pubkey_destroy)
BENCH_KEEPER(keep_signer, struct botan_pk_op_sign_struct, botan_pk_op_sign_destroy)
BENCH_KEEPER(keep_verifier, struct botan_pk_op_verify_struct, botan_pk_op_verify_destroy)
BENCH_KEEPER(keep_agreement, struct botan_pk_op_ka_struct, botan_pk_op_key_agreement_destroy)

typedef struct {
    botan_pk_op_sign_t signer;
    botan_pubkey_t public;
    botan_pk_op_verify_t verifier;
    botan_pk_op_ka_t agreement;
    bench_bytes signature;
} member;

typedef struct {
    bench_basis basis;
    botan_rng_t rng;
    member members[BENCH_POOL];
} pool;

typedef int key_loader(botan_privkey_t *key, botan_mp_t scalar, const char *curve);
typedef bool member_maker(const bench_setup *setup, member *m, const bench_party *p);

static const char *botan_name(const tauec_curve *curve)
{
    static const char *const names[][2] = {
        {"secp224r1", "secp224r1"},
        {"secp256k1", "secp256k1"},
        {"prime256v1", "secp256r1"},
        {"secp384r1", "secp384r1"},
        {"secp521r1", "secp521r1"},
        {"brainpoolP256r1", "brainpool256r1"},
        {"brainpoolP384r1", "brainpool384r1"},
        {"brainpoolP512r1", "brainpool512r1"},
    };

    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if (curve == tauec_curve_find(names[i][0]))
            return names[i][1];
    return NULL;
}

static bool serves(const tauec_curve *curve)
{
    return botan_name(curve) != NULL;
}

static botan_privkey_t load_key(const bench_setup *setup, const bench_party *p, key_loader *load)
{
    botan_mp_t scalar;
    botan_privkey_t key;

    if (botan_mp_init(&scalar) || !keep_number(setup->arena, scalar) ||
        botan_mp_from_bin(scalar, p->secret.data, p->secret.len) ||
        load(&key, scalar, botan_name(setup->curve)))
        return NULL;
    return keep_private(setup->arena, key);
}

static void *prepare(const bench_setup *setup, member_maker *make)
{
    pool *s = bench_state(setup, sizeof *s);

    if (!s || botan_rng_init(&s->rng, "user") || !keep_rng(setup->arena, s->rng))
        return NULL;
    for (size_t i = 0; i < BENCH_POOL; i++)
        if (!make(setup, &s->members[i], &s->basis.parties[i]))
            return NULL;
    return s;
}

static bool make_signer(const bench_setup *setup, member *m, const bench_party *p)
{
    botan_privkey_t key = load_key(setup, p, botan_privkey_load_ecdsa);

    return key && !botan_pk_op_sign_create(&m->signer, key, "Raw", 0) &&
           keep_signer(setup->arena, m->signer);
}

static void *prepare_sign(const bench_setup *setup)
{
    return prepare(setup, make_signer);
}

static bool sign(void *state, size_t i)
{
    pool *s = state;
    botan_pk_op_sign_t signer = s->members[i].signer;

    return !botan_pk_op_sign_update(signer, s->basis.parties[i].digest, BENCH_DIGEST_BYTES) &&
           !botan_pk_op_sign_finish(signer, s->rng, s->basis.out.data, bench_room(&s->basis.out));
}

static bool make_verifier(const bench_setup *setup, member *m, const bench_party *p)
{
    botan_privkey_t key = load_key(setup, p, botan_privkey_load_ecdsa);

    return key && !botan_privkey_export_pubkey(&m->public, key) &&
           keep_public(setup->arena, m->public) &&
           !botan_pk_op_verify_create(&m->verifier, m->public, "Raw", 0) &&
           keep_verifier(setup->arena, m->verifier) &&
           peer_raw_signature(&m->signature, setup->curve, p);
}

static void *prepare_verify(const bench_setup *setup)
{
    return prepare(setup, make_verifier);
}

static bool verify_with(const pool *s, size_t i, botan_pk_op_verify_t verifier)
{
    const member *m = &s->members[i];

    return !botan_pk_op_verify_update(verifier, s->basis.parties[i].digest, BENCH_DIGEST_BYTES) &&
           !botan_pk_op_verify_finish(verifier, m->signature.data, m->signature.len);
}

static bool verify(void *state, size_t i)
{
    const pool *s = state;
    botan_pk_op_verify_t verifier;

    if (botan_pk_op_verify_create(&verifier, s->members[i].public, "Raw", 0))
        return false;

    const bool valid = verify_with(s, i, verifier);

    botan_pk_op_verify_destroy(verifier);
    return valid;
}

static bool verify_returning(void *state, size_t i)
{
    const pool *s = state;

    return verify_with(s, i, s->members[i].verifier);
}

static bool make_agreement(const bench_setup *setup, member *m, const bench_party *p)
{
    botan_privkey_t key = load_key(setup, p, botan_privkey_load_ecdh);

    return key && !botan_pk_op_key_agreement_create(&m->agreement, key, "Raw", 0) &&
           keep_agreement(setup->arena, m->agreement);
}

static void *prepare_ecdh(const bench_setup *setup)
{
    return prepare(setup, make_agreement);
}

static bool ecdh(void *state, size_t i)
{
    pool *s = state;
    const bench_bytes *point = &s->basis.parties[i].peer->point;
    bench_bytes *out = &s->basis.out;

    out->len = s->basis.group.curve->field_bytes;
    return !botan_pk_op_key_agreement(s->members[i].agreement, out->data, &out->len, point->data,
                                      point->len, NULL, 0);
}

static const char *version(void)
{
    static char text[32];

    snprintf(text, sizeof text, "%u.%u.%u", botan_version_major(), botan_version_minor(),
             botan_version_patch());
    return text;
}

const bench_peer peer_botan = {
    "botan",
    version,
    &(const bench_task){prepare_sign, sign, bench_check_raw_signature, .serves = serves},
    &(const bench_task){prepare_verify, verify, .serves = serves},
    &(const bench_task){prepare_ecdh, ecdh, bench_check_shared, .serves = serves},
    &(const bench_task){prepare_verify, verify_returning, .serves = serves},
};
