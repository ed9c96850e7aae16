#include "ops/ecdsa.h"

#include <openssl/x509.h>
#include <string.h>
#include <tauec/ecdsa.h>

static int sign_own(const prov_key *own, uint8_t *sig, size_t *sig_len, const uint8_t *digest,
                    size_t digest_len, const char *deterministic_hash)
{
    const tauec_seckey *seckey = prov_key_seckey(own);

    if (!seckey)
        return 0;
    tauec_usage_count(own->prov->usage, "sign", own->curve);
    return prov_check(own->prov,
                      tauec_ecdsa_sign_digest(own->prov->lib, sig, sig_len, seckey, digest,
                                              digest_len, deterministic_hash,
                                              deterministic_hash ? TAUEC_SIG_DETERMINISTIC : 0));
}

static int sign_stock(prov_key *key, uint8_t *sig, size_t *sig_len, const uint8_t *digest,
                      size_t digest_len, const char *deterministic_hash)
{
    const prov_stock *stock = &key->prov->stock;
    void *stock_key = prov_key_stock(key);
    unsigned nonce_type = 1;
    OSSL_PARAM rfc6979[3] = {OSSL_PARAM_END, OSSL_PARAM_END, OSSL_PARAM_END};

    if (!stock_key)
        return 0;
    if (deterministic_hash) {
        /* A stock that lacks the parameter would ignore it. */
        if (!OSSL_PARAM_locate_const(stock->ecdsa.settable_params(NULL, stock->provctx),
                                     PROV_PARAM_NONCE_TYPE))
            return sign_own(prov_key_own(key), sig, sig_len, digest, digest_len,
                            deterministic_hash);
        rfc6979[0] = OSSL_PARAM_construct_uint(PROV_PARAM_NONCE_TYPE, &nonce_type);
        rfc6979[1] = OSSL_PARAM_construct_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST,
                                                      (char *)deterministic_hash, 0);
    }

    void *ctx = stock->ecdsa.newctx(stock->provctx, NULL);
    if (!ctx)
        return 0;
    int ok = stock->ecdsa.sign_init(ctx, stock_key, rfc6979) &&
             stock->ecdsa.sign(ctx, sig, sig_len, *sig_len, digest, digest_len);
    stock->ecdsa.freectx(ctx);
    return ok;
}

int prov_ecdsa_sign(prov_key *key, uint8_t *sig, size_t *sig_len, const uint8_t *digest,
                    size_t digest_len, const EVP_MD *md, bool deterministic)
{
    const prov_key *own = prov_key_accelerated_with(key, OSSL_KEYMGMT_SELECT_PRIVATE_KEY);

    /* A smaller buffer would fit some signatures and not others. */
    if (own && *sig_len < tauec_signature_bytes(own->curve, 0))
        return prov_check(key->prov, TAUEC_ERR_BUFFER_TOO_SMALL);
    if (deterministic && !md)
        return prov_fail(key->prov, TAUEC_ERR_HASH_UNAVAILABLE, "RFC 6979 needs the digest's name");

    const char *hash = deterministic ? EVP_MD_get0_name(md) : NULL;
    return own ? sign_own(own, sig, sig_len, digest, digest_len, hash)
               : sign_stock(key, sig, sig_len, digest, digest_len, hash);
}

/* Whether both numbers of a signature in DER lie between 0 and the order. */
static bool is_in_range(const tauec_curve *curve, const uint8_t *sig, size_t sig_len)
{
    static const uint8_t zero[TAUEC_MAX_SCALAR_BYTES];
    uint8_t raw[2 * TAUEC_MAX_SCALAR_BYTES], order[TAUEC_MAX_SCALAR_BYTES];
    size_t raw_len = sizeof raw, len = sizeof order;
    bool ok = tauec_signature_to_raw(curve, raw, &raw_len, sig, sig_len) == TAUEC_OK &&
              tauec_curve_param(curve, order, &len, TAUEC_PARAM_ORDER) == TAUEC_OK;

    for (const uint8_t *number = raw; ok && number < raw + raw_len; number += len)
        ok = memcmp(number, zero, len) != 0 && memcmp(number, order, len) < 0;
    return ok;
}

static int verify_own(const prov_key *own, const uint8_t *sig, size_t sig_len,
                      const uint8_t *digest, size_t digest_len)
{
    const tauec_pubkey *pubkey = prov_key_pubkey(own);

    if (!pubkey)
        return 0;
    tauec_usage_count(own->prov->usage, "verify", own->curve);

    tauec_status status =
        tauec_ecdsa_verify_digest(own->prov->lib, pubkey, sig, sig_len, digest, digest_len, 0);
    if (status == TAUEC_ERR_SIGNATURE_INVALID)
        return is_in_range(own->curve, sig, sig_len)
                   ? 0 /* an invalid signature, which is not an error */
                   : prov_refuse(own->prov, EC, BAD_SIGNATURE, NULL);
    return prov_check(own->prov, status) ? 1 : -1;
}

int prov_ecdsa_verify(prov_key *key, const uint8_t *sig, size_t sig_len, const uint8_t *digest,
                      size_t digest_len)
{
    const prov_key *own = prov_key_accelerated_with(key, OSSL_KEYMGMT_SELECT_PUBLIC_KEY);

    if (own)
        return verify_own(own, sig, sig_len, digest, digest_len);

    const prov_stock *stock = &key->prov->stock;
    void *stock_key = prov_key_stock(key);
    void *ctx = stock_key ? stock->ecdsa.newctx(stock->provctx, NULL) : NULL;
    if (!ctx)
        return 0;
    int result = stock->ecdsa.verify_init(ctx, stock_key, NULL)
                     ? stock->ecdsa.verify(ctx, sig, sig_len, digest, digest_len)
                     : 0;
    stock->ecdsa.freectx(ctx);
    return result;
}

static int signature_nid(const EVP_MD *md)
{
    static const struct {
        const char *hash;
        int nid;
    } algorithms[] = {
        {"SHA256", NID_ecdsa_with_SHA256},     {"SHA384", NID_ecdsa_with_SHA384},
        {"SHA512", NID_ecdsa_with_SHA512},     {"SHA224", NID_ecdsa_with_SHA224},
        {"SHA1", NID_ecdsa_with_SHA1},         {"SHA3-224", NID_ecdsa_with_SHA3_224},
        {"SHA3-256", NID_ecdsa_with_SHA3_256}, {"SHA3-384", NID_ecdsa_with_SHA3_384},
        {"SHA3-512", NID_ecdsa_with_SHA3_512},
    };

    for (size_t i = 0; md && i < PROV_COUNT(algorithms); i++)
        if (EVP_MD_is_a(md, algorithms[i].hash))
            return algorithms[i].nid;
    return NID_undef;
}

int prov_ecdsa_algorithm_id(OSSL_PARAM *p, const EVP_MD *md)
{
    int nid = signature_nid(md);

    if (nid == NID_undef)
        return OSSL_PARAM_set_octet_string(p, NULL, 0); /* which fails, as in stock */

    X509_ALGOR algorithm = {.algorithm = OBJ_nid2obj(nid)};
    uint8_t *der = NULL;
    int len = i2d_X509_ALGOR(&algorithm, &der);
    int ok = len > 0 && OSSL_PARAM_set_octet_string(p, der, (size_t)len);
    OPENSSL_free(der);
    return ok;
}
