/* The encodings of requests, certificates and responses. */
#include <openssl/asn1t.h>

#include "cert/asn1_file.h"
#include "cert/icnr/files.h"
#include "protocol/scalar.h"

#define VERSION 1

/* How both a request and a certificate begin. */
typedef struct {
    ASN1_INTEGER *version;
    ASN1_OBJECT *curve;
    ASN1_OCTET_STRING *point;
} asn1_head;

typedef struct {
    asn1_head head;
    ASN1_OCTET_STRING *proof;
} asn1_request;

typedef struct {
    asn1_head head;
    ASN1_OCTET_STRING *id, *compact;
} asn1_cert;

typedef struct {
    asn1_cert *cert;
    ASN1_OCTET_STRING *s;
} asn1_response;

/* clang-format off */
#define HEAD_FIELDS(type)                              \
    ASN1_SIMPLE(type, head.version, ASN1_INTEGER),     \
    ASN1_SIMPLE(type, head.curve, ASN1_OBJECT),        \
    ASN1_SIMPLE(type, head.point, ASN1_OCTET_STRING)

ASN1_SEQUENCE(asn1_request) = {
    HEAD_FIELDS(asn1_request),
    ASN1_SIMPLE(asn1_request, proof, ASN1_OCTET_STRING),
} static_ASN1_SEQUENCE_END(asn1_request)

ASN1_SEQUENCE(asn1_cert) = {
    HEAD_FIELDS(asn1_cert),
    ASN1_SIMPLE(asn1_cert, id, ASN1_OCTET_STRING),
    ASN1_SIMPLE(asn1_cert, compact, ASN1_OCTET_STRING),
} static_ASN1_SEQUENCE_END(asn1_cert)

ASN1_SEQUENCE(asn1_response) = {
    ASN1_SIMPLE(asn1_response, cert, asn1_cert),
    ASN1_SIMPLE(asn1_response, s, ASN1_OCTET_STRING),
} static_ASN1_SEQUENCE_END(asn1_response)
    /* clang-format on */

    /* From ASN.1 */

    static tauec_span octets(const ASN1_OCTET_STRING *string)
{
    return (tauec_span){ASN1_STRING_get0_data(string), (size_t)ASN1_STRING_length(string)};
}

static tauec_status read_head(tauec_ctx *ctx, tauec_compressed_key *key, const asn1_head *head)
{
    const tauec_curve *curve = tauec_curve_from_nid(OBJ_obj2nid(head->curve));
    const tauec_span point = octets(head->point);

    if (ASN1_STRING_length(head->version) != 1 || ASN1_INTEGER_get(head->version) != VERSION)
        return TAUEC_ERR_VERSION;
    if (curve == NULL)
        return TAUEC_ERR_CURVE_UNKNOWN;
    TAUEC_TRY(tauec_pubkey_init(ctx, &key->key, curve, point.data, point.len));
    if (point.len != tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED))
        return TAUEC_ERR_POINT_ENCODING;
    memcpy(key->encoded, point.data, point.len);
    key->encoded_len = point.len;
    return TAUEC_OK;
}

static tauec_status read_request(tauec_ctx *ctx, void *object, const void *value)
{
    tauec_icnr_request *request = object;
    const asn1_request *asn1 = value;
    const tauec_span proof = octets(asn1->proof);

    TAUEC_TRY(read_head(ctx, &request->r, &asn1->head));
    if (proof.len == 0 || proof.len > sizeof request->proof)
        return TAUEC_ERR_REQUEST_PROOF;
    memcpy(request->proof, proof.data, proof.len);
    request->proof_len = proof.len;
    return TAUEC_OK;
}

/* The identity is copied last, so a failure leaves nothing to free. */
static tauec_status read_cert(tauec_ctx *ctx, void *object, const void *value)
{
    tauec_icnr_cert *cert = object;
    const asn1_cert *asn1 = value;
    const tauec_span id = octets(asn1->id), compact = octets(asn1->compact);
    tauec_icnr_context context;

    TAUEC_TRY(read_head(ctx, &cert->issuer, &asn1->head));
    TAUEC_TRY(tauec_icnr_context_init(&context, &cert->issuer, id));
    if (compact.len != tauec_icnr_compact_len(cert->issuer.key.curve))
        return TAUEC_ERR_CERT_LENGTH;
    memcpy(cert->compact, compact.data, compact.len);
    return tauec_icnr_cert_set_id(cert, &context);
}

static tauec_status read_response(tauec_ctx *ctx, void *object, const void *value)
{
    tauec_icnr_response *response = object;
    const asn1_response *asn1 = value;
    const tauec_span s = octets(asn1->s);

    TAUEC_TRY(read_cert(ctx, &response->cert, asn1->cert));
    if (tauec_scalar_read_vartime(response->cert.issuer.key.curve, &response->s, s.data, s.len))
        return TAUEC_OK;
    OPENSSL_free(response->cert.id);
    return TAUEC_ERR_RESPONSE_ENCODING;
}

/* To ASN.1 */

static bool set_octets(ASN1_OCTET_STRING *string, const uint8_t *data, size_t len)
{
    return ASN1_OCTET_STRING_set(string, data, (int)len);
}

static bool write_head(asn1_head *head, const tauec_compressed_key *key)
{
    head->curve = OBJ_nid2obj(tauec_curve_nid(key->key.curve));
    return head->curve != NULL && ASN1_INTEGER_set(head->version, VERSION) &&
           set_octets(head->point, key->encoded, key->encoded_len);
}

static bool write_request(void *value, const void *object)
{
    const tauec_icnr_request *request = object;
    asn1_request *asn1 = value;

    return write_head(&asn1->head, &request->r) &&
           set_octets(asn1->proof, request->proof, request->proof_len);
}

static bool write_cert(void *value, const void *object)
{
    const tauec_icnr_cert *cert = object;
    asn1_cert *asn1 = value;

    return write_head(&asn1->head, &cert->issuer) && set_octets(asn1->id, cert->id, cert->id_len) &&
           set_octets(asn1->compact, cert->compact,
                      tauec_icnr_compact_bytes(cert->issuer.key.curve));
}

static bool write_response(void *value, const void *object)
{
    const tauec_icnr_response *response = object;
    asn1_response *asn1 = value;
    uint8_t s[TAUEC_INT_BYTES];
    size_t len = response->cert.issuer.key.curve->order_bytes;

    tauec_int_to_bytes(s, len, &response->s);
    return write_cert(asn1->cert, &response->cert) && set_octets(asn1->s, s, len);
}

static const tauec_file_type request_file = {
    .pem_label = "TAUEC ICNR REQUEST",
    .item = asn1_request_it,
    .malformed = TAUEC_ERR_REQUEST_ENCODING,
    .object_size = sizeof(tauec_icnr_request),
    .read = read_request,
    .write = write_request,
};

static const tauec_file_type cert_file = {
    .pem_label = "TAUEC ICNR CERTIFICATE",
    .item = asn1_cert_it,
    .malformed = TAUEC_ERR_CERT_ENCODING,
    .object_size = sizeof(tauec_icnr_cert),
    .read = read_cert,
    .write = write_cert,
};

static const tauec_file_type response_file = {
    .pem_label = "TAUEC ICNR RESPONSE",
    .item = asn1_response_it,
    .malformed = TAUEC_ERR_RESPONSE_ENCODING,
    .object_size = sizeof(tauec_icnr_response),
    .read = read_response,
    .write = write_response,
};

tauec_status tauec_icnr_request_decode(tauec_ctx *ctx, tauec_icnr_request **request,
                                       const uint8_t *in, size_t in_len)
{
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (request != NULL)
        *request = tauec_file_decode(ctx, &status, &request_file, in, in_len);
    return status;
}

tauec_status tauec_icnr_request_encode(uint8_t *out, size_t *out_len,
                                       const tauec_icnr_request *request, tauec_encoding encoding)
{
    return tauec_file_encode(out, out_len, &request_file, request, encoding);
}

tauec_status tauec_icnr_cert_decode(tauec_ctx *ctx, tauec_icnr_cert **cert, const uint8_t *in,
                                    size_t in_len)
{
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (cert != NULL)
        *cert = tauec_file_decode(ctx, &status, &cert_file, in, in_len);
    return status;
}

tauec_status tauec_icnr_cert_encode(uint8_t *out, size_t *out_len, const tauec_icnr_cert *cert,
                                    tauec_encoding encoding)
{
    return tauec_file_encode(out, out_len, &cert_file, cert, encoding);
}

tauec_status tauec_icnr_response_decode(tauec_ctx *ctx, tauec_icnr_response **response,
                                        const uint8_t *in, size_t in_len)
{
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (response != NULL)
        *response = tauec_file_decode(ctx, &status, &response_file, in, in_len);
    return status;
}

tauec_status tauec_icnr_response_encode(uint8_t *out, size_t *out_len,
                                        const tauec_icnr_response *response,
                                        tauec_encoding encoding)
{
    return tauec_file_encode(out, out_len, &response_file, response, encoding);
}
