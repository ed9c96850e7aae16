/* Decoders for DER keys, so that a key from a file is ours from the start and we check it.
 *
 * They decline whatever is unusual or wrong. Stock's decoders come next, and accept or refuse it as
 * they always did. */
#include <openssl/core_object.h>
#include <openssl/err.h>

#include "codec/domain.h"
#include "codec/parts.h"
#include "keymgmt/key.h"
#include "ossl/keys/asn1.h"
#include "ossl/policy.h"
#include "params.h"

/* Makes a key from what a file holds. Either half may be NULL. */
static prov_key *assemble(prov_ctx *prov, const ASN1_TYPE *domain, const ASN1_BIT_STRING *point,
                          const ASN1_OCTET_STRING *scalar)
{
    prov_options options = prov_default_options;
    const tauec_curve *curve = prov_read_domain(&options, domain);
    bool needs_point = scalar && !point;

    if (!curve || tauec_curve_nid(curve) == NID_sm2 ||
        (needs_point && !tauec_accelerates(prov->lib, curve)))
        return NULL;
    if (point && ASN1_STRING_length(point) > 0)
        options.form = ASN1_STRING_get0_data(point)[0] & ~1;
    if (options.form != TAUEC_POINT_COMPRESSED && options.form != TAUEC_POINT_UNCOMPRESSED &&
        options.form != TAUEC_POINT_HYBRID)
        return NULL;
    options.include_public = !needs_point;

    prov_bytes number = {0};
    OSSL_PARAM params[PROV_MAX_OPTIONS + 4];
    OSSL_PARAM *end = prov_options_list(params, &options, OSSL_KEYMGMT_SELECT_ALL);
    *end++ = prov_curve_name_param(curve);
    if (point)
        *end++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY,
                                                   (void *)ASN1_STRING_get0_data(point),
                                                   (size_t)ASN1_STRING_length(point));
    if (scalar) {
        if (!prov_bytes_set(&number, ASN1_STRING_get0_data(scalar),
                            (size_t)ASN1_STRING_length(scalar)))
            return NULL;
        prov_swap_number(number.data, number.len);
        *end++ = OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, number.data, number.len);
    }
    *end = OSSL_PARAM_construct_end();

    prov_key *key = prov_key_new(prov, NULL);
    bool ok = prov_key_import(key, OSSL_KEYMGMT_SELECT_ALL, params) &&
              (!needs_point || (key->seckey && prov_key_complete(key) == TAUEC_OK));
    prov_bytes_clear(&number);
    if (ok)
        return key;
    prov_key_free(key);
    return NULL;
}

static bool is_ec(const X509_ALGOR *algorithm)
{
    return OBJ_obj2nid(algorithm->algorithm) == NID_X9_62_id_ecPublicKey;
}

/* Takes over `fields`, which may be NULL. Its own parameters win over those of its wrapper. */
static prov_key *assemble_private(prov_ctx *prov, tauec_ec_private_key *fields,
                                  const ASN1_TYPE *outer_domain)
{
    prov_key *key = NULL;

    if (fields && fields->version == 1)
        key = assemble(prov, fields->parameters ? fields->parameters : outer_domain, fields->point,
                       fields->scalar);
    TAUEC_ASN1_FREE(tauec_ec_private_key, fields);
    return key;
}

/* The three structures. `part` is the one that is wanted, or 0 for whatever is there. */

typedef prov_key *parser(prov_ctx *prov, const ASN1_TYPE *der, int part);

static prov_key *parse_public_key_info(prov_ctx *prov, const ASN1_TYPE *der, int part)
{
    tauec_public_key_info *info = TAUEC_ASN1_UNPACK(tauec_public_key_info, der);
    prov_key *key = NULL;

    (void)part;
    if (info && is_ec(info->algorithm))
        key = assemble(prov, info->algorithm->parameter, info->point, NULL);
    TAUEC_ASN1_FREE(tauec_public_key_info, info);
    return key;
}

static prov_key *parse_private_key_info(prov_ctx *prov, const ASN1_TYPE *der, int part)
{
    PKCS8_PRIV_KEY_INFO *info = TAUEC_ASN1_UNPACK(PKCS8_PRIV_KEY_INFO, der);
    const X509_ALGOR *algorithm;
    const uint8_t *inner;
    int len;
    prov_key *key = NULL;

    (void)part;
    if (info && PKCS8_pkey_get0(NULL, &inner, &len, &algorithm, info) && is_ec(algorithm)) {
        void *fields = ASN1_item_d2i(NULL, &inner, len, ASN1_ITEM_rptr(tauec_ec_private_key));

        key = assemble_private(prov, fields, algorithm->parameter);
    }
    PKCS8_PRIV_KEY_INFO_free(info);
    return key;
}

static prov_key *parse_type_specific(prov_ctx *prov, const ASN1_TYPE *der, int part)
{
    prov_key *key = NULL;

    if (part != PROV_PART_PARAMETERS)
        key = assemble_private(prov, TAUEC_ASN1_UNPACK(tauec_ec_private_key, der), NULL);
    if (!key && part != PROV_PART_PRIVATE)
        key = assemble(prov, der, NULL, NULL);
    return key;
}

/* Decoding */

static prov_key *read_key(prov_ctx *prov, OSSL_CORE_BIO *in, int selection, parser *parse)
{
    prov_stream stream = {&prov->host, in};
    BIO *bio = prov_stream_bio(&stream);
    ASN1_TYPE *der = bio ? ASN1_item_d2i_bio(ASN1_ITEM_rptr(ASN1_ANY), bio, NULL) : NULL;
    prov_key *key = der ? parse(prov, der, prov_main_part(selection)) : NULL;

    if (der && der->type == V_ASN1_SEQUENCE)
        tauec_asn1_wipe(der->value.sequence);
    ASN1_TYPE_free(der);
    BIO_free(bio);
    return key;
}

static int decode(prov_ctx *prov, OSSL_CORE_BIO *in, int selection, parser *parse,
                  OSSL_CALLBACK *deliver, void *arg)
{
    ERR_set_mark();
    prov_key *key = prov_start(prov) ? read_key(prov, in, selection, parse) : NULL;
    ERR_pop_to_mark();
    if (!key)
        return 1; /* declining is not a failure */

    int type = OSSL_OBJECT_PKEY;
    const OSSL_PARAM object[] = {
        OSSL_PARAM_int(OSSL_OBJECT_PARAM_TYPE, &type),
        OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, "EC", 0),
        OSSL_PARAM_octet_string(OSSL_OBJECT_PARAM_REFERENCE, &key, sizeof(void *)),
        OSSL_PARAM_END,
    };
    int ok = deliver(object, arg);
    prov_key_free(key);
    return ok;
}

static int export_object(void *prov, const void *reference, size_t reference_size,
                         OSSL_CALLBACK *callback, void *arg)
{
    prov_key *const *key = reference;

    (void)prov;
    return reference_size == sizeof(void *) &&
           prov_key_export(*key, OSSL_KEYMGMT_SELECT_ALL, callback, arg);
}

/* A decoder has no state, so the provider serves as its context. */
static void *new_ctx(void *prov)
{
    return prov;
}

static void free_ctx(void *prov)
{
    (void)prov;
}

#define DEFINE_DECODER(structure, parts)                                                           \
    static int structure##_does(void *prov, int selection)                                         \
    {                                                                                              \
        (void)prov;                                                                                \
        return prov_has_main_part(parts, selection);                                               \
    }                                                                                              \
    static int structure##_decode(void *prov, OSSL_CORE_BIO *in, int selection,                    \
                                  OSSL_CALLBACK *deliver, void *arg,                               \
                                  OSSL_PASSPHRASE_CALLBACK *ask, void *ask_arg)                    \
    {                                                                                              \
        (void)ask, (void)ask_arg;                                                                  \
        return decode(prov, in, selection, parse_##structure, deliver, arg);                       \
    }                                                                                              \
    static const OSSL_DISPATCH structure[] = {                                                     \
        PROV_FUNCTION(DECODER_NEWCTX, decoder_newctx, new_ctx),                                    \
        PROV_FUNCTION(DECODER_FREECTX, decoder_freectx, free_ctx),                                 \
        PROV_FUNCTION(DECODER_DOES_SELECTION, decoder_does_selection, structure##_does),           \
        PROV_FUNCTION(DECODER_DECODE, decoder_decode, structure##_decode),                         \
        PROV_FUNCTION(DECODER_EXPORT_OBJECT, decoder_export_object, export_object),                \
        {0},                                                                                       \
    }

DEFINE_DECODER(private_key_info, PROV_PART_PRIVATE);
DEFINE_DECODER(public_key_info, PROV_PART_PUBLIC);
DEFINE_DECODER(type_specific, PROV_PART_PRIVATE | PROV_PART_PARAMETERS);

#define DER_STRUCTURE PROV_PROPERTY ",input=der,structure="

const OSSL_ALGORITHM prov_decoders[] = {
    {PROV_EC_NAMES, DER_STRUCTURE "PrivateKeyInfo", private_key_info, NULL},
    {PROV_EC_NAMES, DER_STRUCTURE "SubjectPublicKeyInfo", public_key_info, NULL},
    {PROV_EC_NAMES, DER_STRUCTURE "type-specific", type_specific, NULL},
    {0},
};
