/* The ASN.1 of EC keys (SEC 1, C.2 to C.4; RFC 5480 and RFC 5915).
 *
 * libcrypto keeps its own definitions private, and its functions for them need it to know the
 * curve. Wherever ECParameters may stand there is an ASN1_TYPE: an OID, or a SpecifiedECDomain. */
#ifndef TAUEC_OSSL_KEYS_ASN1_H
#define TAUEC_OSSL_KEYS_ASN1_H

#include <openssl/asn1.h>
#include <openssl/x509.h>

typedef struct {
    X509_ALGOR *algorithm;
    ASN1_BIT_STRING *point;
} tauec_public_key_info;

/* Freeing one wipes its scalar. */
typedef struct {
    int32_t version;
    ASN1_OCTET_STRING *scalar;
    ASN1_TYPE *parameters;  /* optional */
    ASN1_BIT_STRING *point; /* optional */
} tauec_ec_private_key;

typedef struct {
    ASN1_INTEGER *k1, *k2, *k3;
} tauec_pentanomial;

typedef struct {
    int32_t degree;
    ASN1_OBJECT *basis;
    ASN1_TYPE *exponents; /* an INTEGER for a trinomial, or a tauec_pentanomial */
} tauec_binary_field;

typedef struct {
    ASN1_OCTET_STRING *a, *b;
    ASN1_BIT_STRING *seed; /* optional */
} tauec_curve_equation;

typedef struct {
    int32_t version;
    X509_ALGOR *field; /* a FieldID: its parameter is the prime, or a tauec_binary_field */
    tauec_curve_equation *equation;
    ASN1_OCTET_STRING *generator;
    ASN1_INTEGER *order;
    ASN1_INTEGER *cofactor; /* optional */
} tauec_specified_domain;

DECLARE_ASN1_ITEM(tauec_public_key_info)
DECLARE_ASN1_ITEM(tauec_ec_private_key)
DECLARE_ASN1_ITEM(tauec_pentanomial)
DECLARE_ASN1_ITEM(tauec_binary_field)
DECLARE_ASN1_ITEM(tauec_curve_equation)
DECLARE_ASN1_ITEM(tauec_specified_domain)

/* libcrypto's generic functions, by the structure's type. PARSE and UNPACK give NULL for DER, or an
 * ASN1_TYPE, that holds something else. */
#define TAUEC_ASN1_NEW(type) ((type *)ASN1_item_new(ASN1_ITEM_rptr(type)))
#define TAUEC_ASN1_PARSE(type, der, len)                                                           \
    ((type *)ASN1_item_d2i(NULL, &(const uint8_t *){der}, (long)(len), ASN1_ITEM_rptr(type)))
#define TAUEC_ASN1_UNPACK(type, any) ((type *)ASN1_TYPE_unpack_sequence(ASN1_ITEM_rptr(type), any))
#define TAUEC_ASN1_PACK(type, value) ASN1_TYPE_pack_sequence(ASN1_ITEM_rptr(type), value, NULL)
#define TAUEC_ASN1_FREE(type, value) ASN1_item_free((ASN1_VALUE *)(value), ASN1_ITEM_rptr(type))

/* Expands to two arguments: a string's data and its length. */
#define TAUEC_ASN1_BYTES(string) ASN1_STRING_get0_data(string), (size_t)ASN1_STRING_length(string)

void tauec_asn1_wipe(ASN1_STRING *string);

#endif
