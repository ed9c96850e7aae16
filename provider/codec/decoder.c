/* Decoders for DER keys, so that a key from a file is ours from the start and we check it.
 *
 * They decline whatever is unusual or wrong. Stock's decoders come next, and accept or refuse it as
 * they always did. */
#include <openssl/core_object.h>
#include <openssl/err.h>
#include <string.h>

#include "codec/parts.h"
#include "keymgmt/key.h"
#include "ossl/keys/asn1.h"
#include "ossl/keys/domain.h"
#include "ossl/keys/parse.h"
#include "ossl/policy.h"
#include "params.h"

/* Notes in `options` how the curve was written, so that the key is written back the same way. As in
 * stock, a file without a seed is written again without one, and any other with the curve's own. */
static const tauec_curve *read_curve(prov_options *options, const ASN1_TYPE *domain)
{
    bool has_seed;
    const tauec_curve *curve = tauec_curve_from_asn1(&has_seed, domain);

    if (curve && domain->type != V_ASN1_OBJECT) {
        options->encoding = PROV_ENCODING_EXPLICIT;
        options->decoded_from_explicit = 1;
        options->seed.given = !has_seed;
    }
    return curve;
}

/* Makes a key from a curve and whichever halves `fields` has. Leaves the scalar byte-swapped. */
static prov_key *assemble(prov_ctx *prov, const ASN1_TYPE *domain, tauec_key_fields *fields)
{
    const tauec_bytes *point = &fields->point, *scalar = &fields->scalar;
    prov_options options = prov_default_options;
    const tauec_curve *curve = read_curve(&options, domain);
    bool needs_point = scalar->data && !point->data;

    if (!curve || tauec_curve_is(curve, SN_sm2) ||
        (needs_point && !tauec_accelerates(prov->lib, curve)))
        return NULL;
    if (point->data && point->len > 0)
        options.form = point->data[0] & ~1;
    if (options.form != TAUEC_POINT_COMPRESSED && options.form != TAUEC_POINT_UNCOMPRESSED &&
        options.form != TAUEC_POINT_HYBRID)
        return NULL;
    options.include_public = !needs_point;

    OSSL_PARAM params[PROV_MAX_OPTIONS + 4];
    OSSL_PARAM *end = prov_options_list(params, &options, OSSL_KEYMGMT_SELECT_ALL);
    *end++ = prov_curve_name_param(curve);
    if (point->data)
        *end++ =
            OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point->data, point->len);
    if (scalar->data) {
        prov_swap_number(scalar->data, scalar->len);
        *end++ = OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, scalar->data, scalar->len);
    }
    *end = OSSL_PARAM_construct_end();

    prov_key *key = prov_key_new(prov, NULL);
    if (prov_key_import(key, OSSL_KEYMGMT_SELECT_ALL, params) &&
        (!needs_point || (key->seckey && prov_key_complete(key) == TAUEC_OK)))
        return key;
    prov_key_free(key);
    return NULL;
}

static bool is_ec_key(const tauec_key_fields *fields)
{
    return (fields->scalar.data || fields->point.data) &&
           (!fields->algorithm ||
            OBJ_obj2nid(fields->algorithm->algorithm) == NID_X9_62_id_ecPublicKey);
}

/* As in stock, an ECPrivateKey's own parameters override those of the PKCS #8 around it. */
static const ASN1_TYPE *domain_of(const tauec_key_fields *fields)
{
    return fields->parameters || !fields->algorithm ? fields->parameters
                                                    : fields->algorithm->parameter;
}

static prov_key *parse_with(prov_ctx *prov, tauec_key_parser *parse, const ASN1_TYPE *der)
{
    tauec_key_fields fields = {0};
    prov_key *key = NULL;

    if (der->type == V_ASN1_SEQUENCE && parse(&fields, TAUEC_ASN1_BYTES(der->value.sequence)) &&
        is_ec_key(&fields))
        key = assemble(prov, domain_of(&fields), &fields);
    tauec_key_fields_clear(&fields);
    return key;
}

/* The three structures. `part` is the one that is wanted, or 0 for whatever is there. */

typedef prov_key *parser(prov_ctx *prov, const ASN1_TYPE *der, int part);

static prov_key *parse_public_key_info(prov_ctx *prov, const ASN1_TYPE *der, int part)
{
    (void)part;
    return parse_with(prov, tauec_parse_spki, der);
}

static prov_key *parse_private_key_info(prov_ctx *prov, const ASN1_TYPE *der, int part)
{
    (void)part;
    return parse_with(prov, tauec_parse_pkcs8, der);
}

static prov_key *parse_type_specific(prov_ctx *prov, const ASN1_TYPE *der, int part)
{
    prov_key *key = NULL;

    if (part != PROV_PART_PARAMETERS)
        key = parse_with(prov, tauec_parse_sec1, der);
    if (!key && part != PROV_PART_PRIVATE)
        key = assemble(prov, der, &(tauec_key_fields){0});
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
