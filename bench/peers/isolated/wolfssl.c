/* wolfSSL, as user_settings.h configures it. */
#include "library.h"

#include <stdlib.h>
#include <string.h>
#include <wolfssl/version.h>
#include <wolfssl/wolfcrypt/ecc.h>

typedef struct {
    WC_RNG rng;
    ecc_key key, peer;
} party;

static const char *version(void)
{
    return LIBWOLFSSL_VERSION_STRING;
}

/* The curves for which it has assembly. */
static int curve_id(const char *curve)
{
    if (strcmp(curve, "prime256v1") == 0)
        return ECC_SECP256R1;
    if (strcmp(curve, "secp384r1") == 0)
        return ECC_SECP384R1;
    return strcmp(curve, "secp521r1") == 0 ? ECC_SECP521R1 : ECC_CURVE_INVALID;
}

static bool has_curve(const char *curve)
{
    return curve_id(curve) != ECC_CURVE_INVALID;
}

static void release(void *vparty)
{
    party *p = vparty;

    wc_ecc_free(&p->peer);
    wc_ecc_free(&p->key);
    wc_FreeRng(&p->rng);
    free(p);
}

static void *load(const char *curve, peer_span secret, peer_span point, peer_span peer_point)
{
    party *p = calloc(1, sizeof *p);

    if (!p)
        return NULL;
    if (!wc_InitRng(&p->rng) && !wc_ecc_init(&p->key) && !wc_ecc_init(&p->peer) &&
        !wc_ecc_import_private_key_ex(secret.data, (word32)secret.len, point.data,
                                      (word32)point.len, &p->key, curve_id(curve)) &&
        !wc_ecc_import_x963_ex(peer_point.data, (word32)peer_point.len, &p->peer,
                               curve_id(curve)) &&
        !wc_ecc_set_rng(&p->key, &p->rng))
        return p;
    release(p);
    return NULL;
}

static bool sign(void *vparty, uint8_t *sig, size_t *sig_len, peer_span digest)
{
    party *p = vparty;
    word32 len = (word32)*sig_len;
    const int error =
        wc_ecc_sign_hash(digest.data, (word32)digest.len, sig, &len, &p->rng, &p->key);

    *sig_len = len;
    return !error;
}

static bool verify(void *vparty, peer_span sig, peer_span digest)
{
    party *p = vparty;
    int valid;

    return !wc_ecc_verify_hash(sig.data, (word32)sig.len, digest.data, (word32)digest.len, &valid,
                               &p->key) &&
           valid;
}

static bool ecdh(void *vparty, uint8_t *shared, size_t *shared_len)
{
    party *p = vparty;
    word32 len = (word32)*shared_len;
    const int error = wc_ecc_shared_secret(&p->key, &p->peer, shared, &len);

    *shared_len = len;
    return !error;
}

#ifdef FP_ECC
#define LIBRARY wolfssl_fp_library
#else
#define LIBRARY wolfssl_library
#endif

const peer_library LIBRARY = {version, has_curve, load, release, sign, verify, ecdh};
