/* AWS-LC, through EC_KEY. The headers named openssl/ are its own. */
#include "library.h"

#include <openssl/bn.h>
#include <openssl/ec_key.h>
#include <openssl/ecdh.h>
#include <openssl/ecdsa.h>
#include <openssl/obj.h>
#include <stdlib.h>

typedef struct {
    EC_KEY *key;
    EC_POINT *peer;
} party;

static const char *version(void)
{
    return AWSLC_VERSION_NUMBER_STRING;
}

static bool has_curve(const char *curve)
{
    EC_GROUP *group = EC_GROUP_new_by_curve_name(OBJ_sn2nid(curve));
    const bool found = group != NULL;

    EC_GROUP_free(group);
    return found;
}

static void release(void *vparty)
{
    party *p = vparty;

    EC_POINT_free(p->peer);
    EC_KEY_free(p->key);
    free(p);
}

static bool read_point(EC_POINT *point, const EC_KEY *key, peer_span bytes)
{
    return point && EC_POINT_oct2point(EC_KEY_get0_group(key), point, bytes.data, bytes.len, NULL);
}

static bool fill(party *p, peer_span secret, peer_span point, peer_span peer_point)
{
    EC_POINT *own = EC_POINT_new(EC_KEY_get0_group(p->key));
    BIGNUM *number = BN_bin2bn(secret.data, secret.len, NULL);
    const bool filled = read_point(own, p->key, point) && EC_KEY_set_public_key(p->key, own) &&
                        number && EC_KEY_set_private_key(p->key, number);

    BN_free(number);
    EC_POINT_free(own);
    p->peer = EC_POINT_new(EC_KEY_get0_group(p->key));
    return filled && read_point(p->peer, p->key, peer_point);
}

static void *load(const char *curve, peer_span secret, peer_span point, peer_span peer_point)
{
    party *p = calloc(1, sizeof *p);

    if (!p)
        return NULL;
    p->key = EC_KEY_new_by_curve_name(OBJ_sn2nid(curve));
    if (p->key && fill(p, secret, point, peer_point))
        return p;
    release(p);
    return NULL;
}

static bool sign(void *vparty, uint8_t *sig, size_t *sig_len, peer_span digest)
{
    const party *p = vparty;
    unsigned len;

    if (*sig_len < ECDSA_size(p->key) || !ECDSA_sign(0, digest.data, digest.len, sig, &len, p->key))
        return false;
    *sig_len = len;
    return true;
}

static bool verify(void *vparty, peer_span sig, peer_span digest)
{
    const party *p = vparty;

    return ECDSA_verify(0, digest.data, digest.len, sig.data, sig.len, p->key) == 1;
}

static bool ecdh(void *vparty, uint8_t *shared, size_t *shared_len)
{
    const party *p = vparty;
    const int len = ECDH_compute_key(shared, *shared_len, p->peer, p->key, NULL);

    *shared_len = (size_t)len;
    return len > 0;
}

const peer_library aws_lc_library = {version, has_curve, load, release, sign, verify, ecdh};
