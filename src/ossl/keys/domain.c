#include "ossl/keys/domain.h"

#include "ossl/keys/asn1.h"

/* Reading */

typedef struct {
    uint8_t bytes[TAUEC_MAX_FIELD_BYTES]; /* big-endian */
} polynomial;

static bool add_term(polynomial *f, long exponent)
{
    if (exponent < 0 || exponent >= (long)(8 * sizeof f->bytes))
        return false;
    f->bytes[sizeof f->bytes - 1 - exponent / 8] ^= (uint8_t)(1 << exponent % 8);
    return true;
}

static bool add_middle_terms(polynomial *f, const tauec_binary_field *field)
{
    int basis = OBJ_obj2nid(field->basis);

    if (basis == NID_X9_62_tpBasis && field->exponents->type == V_ASN1_INTEGER)
        return add_term(f, ASN1_INTEGER_get(field->exponents->value.integer));

    tauec_pentanomial *terms = TAUEC_ASN1_UNPACK(tauec_pentanomial, field->exponents);
    bool ok = basis == NID_X9_62_ppBasis && terms && add_term(f, ASN1_INTEGER_get(terms->k1)) &&
              add_term(f, ASN1_INTEGER_get(terms->k2)) && add_term(f, ASN1_INTEGER_get(terms->k3));
    TAUEC_ASN1_FREE(tauec_pentanomial, terms);
    return ok;
}

static bool read_polynomial(polynomial *f, const ASN1_TYPE *any)
{
    tauec_binary_field *field = TAUEC_ASN1_UNPACK(tauec_binary_field, any);
    bool ok = field && add_term(f, field->degree) && add_term(f, 0) && add_middle_terms(f, field);

    TAUEC_ASN1_FREE(tauec_binary_field, field);
    return ok;
}

static bool is_positive(const ASN1_INTEGER *n)
{
    return ASN1_STRING_type(n) == V_ASN1_INTEGER;
}

static const tauec_curve *match_over_field(const tauec_specified_domain *d, tauec_field_type type,
                                           const uint8_t *field, size_t field_len)
{
    const tauec_curve *curve = tauec_curve_from_params(
        type, field, field_len, TAUEC_ASN1_BYTES(d->equation->a), TAUEC_ASN1_BYTES(d->equation->b),
        TAUEC_ASN1_BYTES(d->generator), TAUEC_ASN1_BYTES(d->order));
    long cofactor = ASN1_INTEGER_get(d->cofactor); /* 0 if absent; OpenSSL reads 0 as absent too */

    if (!curve || !is_positive(d->order))
        return NULL;
    return cofactor == 0 || cofactor == (long)tauec_curve_cofactor(curve) ? curve : NULL;
}

static const tauec_curve *match(const tauec_specified_domain *d)
{
    const ASN1_TYPE *field = d->field->parameter;
    int type = field ? OBJ_obj2nid(d->field->algorithm) : NID_undef;
    polynomial f = {{0}};

    if (type == NID_X9_62_prime_field && field->type == V_ASN1_INTEGER &&
        is_positive(field->value.integer))
        return match_over_field(d, TAUEC_FIELD_PRIME, TAUEC_ASN1_BYTES(field->value.integer));
    if (type == NID_X9_62_characteristic_two_field && read_polynomial(&f, field))
        return match_over_field(d, TAUEC_FIELD_BINARY, f.bytes, sizeof f.bytes);
    return NULL;
}

const tauec_curve *tauec_curve_from_asn1(bool *has_seed, const ASN1_TYPE *parameters)
{
    if (!parameters)
        return NULL;
    if (parameters->type == V_ASN1_OBJECT)
        return tauec_curve_from_nid(OBJ_obj2nid(parameters->value.object));

    tauec_specified_domain *d = TAUEC_ASN1_UNPACK(tauec_specified_domain, parameters);
    const tauec_curve *curve = d ? match(d) : NULL;

    if (curve && has_seed)
        *has_seed = d->equation->seed != NULL;
    TAUEC_ASN1_FREE(tauec_specified_domain, d);
    return curve;
}

/* Writing. Only the two Oakley curves lack an OID, and both have a trinomial basis. */

static bool set_param(ASN1_STRING *string, const tauec_curve *curve, tauec_param param)
{
    uint8_t bytes[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof bytes;

    return tauec_curve_param(curve, bytes, &len, param) == TAUEC_OK &&
           ASN1_STRING_set(string, bytes, (int)len);
}

/* k, where the field's polynomial is x^m + x^k + 1. */
static bool set_middle_exponent(ASN1_TYPE *any, const tauec_curve *curve)
{
    uint8_t f[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof f;
    long k = 1;

    if (tauec_curve_param(curve, f, &len, TAUEC_PARAM_FIELD) != TAUEC_OK)
        return false;
    while (!(f[len - 1 - k / 8] >> k % 8 & 1))
        k++;
    ASN1_TYPE_set(any, V_ASN1_INTEGER, ASN1_INTEGER_new());
    return any->value.integer && ASN1_INTEGER_set(any->value.integer, k);
}

static bool set_trinomial_field(X509_ALGOR *id, const tauec_curve *curve)
{
    tauec_binary_field *field = TAUEC_ASN1_NEW(tauec_binary_field);

    if (!field)
        return false;
    field->degree = (int32_t)tauec_curve_field_bits(curve);
    field->basis = OBJ_nid2obj(NID_X9_62_tpBasis);
    id->algorithm = OBJ_nid2obj(NID_X9_62_characteristic_two_field);
    bool ok = set_middle_exponent(field->exponents, curve) &&
              (id->parameter = TAUEC_ASN1_PACK(tauec_binary_field, field));
    TAUEC_ASN1_FREE(tauec_binary_field, field);
    return ok;
}

static ASN1_TYPE *explicit_parameters(const tauec_curve *curve)
{
    tauec_specified_domain *d = TAUEC_ASN1_NEW(tauec_specified_domain);

    if (!d)
        return NULL;
    d->version = 1;
    bool ok = set_trinomial_field(d->field, curve) &&
              set_param(d->equation->a, curve, TAUEC_PARAM_A) &&
              set_param(d->equation->b, curve, TAUEC_PARAM_B) &&
              set_param(d->generator, curve, TAUEC_PARAM_GENERATOR) &&
              set_param(d->order, curve, TAUEC_PARAM_ORDER) && (d->cofactor = ASN1_INTEGER_new()) &&
              ASN1_INTEGER_set(d->cofactor, tauec_curve_cofactor(curve));
    ASN1_TYPE *parameters = ok ? TAUEC_ASN1_PACK(tauec_specified_domain, d) : NULL;
    TAUEC_ASN1_FREE(tauec_specified_domain, d);
    return parameters;
}

ASN1_TYPE *tauec_curve_to_asn1(const tauec_curve *curve)
{
    ASN1_OBJECT *oid = OBJ_nid2obj(tauec_curve_nid(curve));

    if (OBJ_length(oid) == 0)
        return explicit_parameters(curve);

    ASN1_TYPE *parameters = ASN1_TYPE_new();
    if (parameters)
        ASN1_TYPE_set(parameters, V_ASN1_OBJECT, oid);
    return parameters;
}
