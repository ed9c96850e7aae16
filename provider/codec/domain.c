#include "codec/domain.h"

#include "ossl/keys/asn1.h"

/* Spreads a string over the two arguments that the library takes for it. */
#define BYTES(string) ASN1_STRING_get0_data(string), (size_t)ASN1_STRING_length(string)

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

static const tauec_curve *find_curve(const tauec_specified_domain *d, tauec_field_type type,
                                     const uint8_t *field, size_t field_len)
{
    const tauec_curve *curve =
        tauec_curve_from_params(type, field, field_len, BYTES(d->equation->a),
                                BYTES(d->equation->b), BYTES(d->generator), BYTES(d->order));

    if (!curve || !is_positive(d->order))
        return NULL;
    if (d->cofactor && ASN1_INTEGER_get(d->cofactor) != (long)tauec_curve_cofactor(curve))
        return NULL;
    return curve;
}

static const tauec_curve *recognise(const tauec_specified_domain *d)
{
    const ASN1_TYPE *field = d->field->parameter;
    int type = field ? OBJ_obj2nid(d->field->algorithm) : NID_undef;
    polynomial f = {{0}};

    if (type == NID_X9_62_prime_field && field->type == V_ASN1_INTEGER &&
        is_positive(field->value.integer))
        return find_curve(d, TAUEC_FIELD_PRIME, BYTES(field->value.integer));
    if (type == NID_X9_62_characteristic_two_field && read_polynomial(&f, field))
        return find_curve(d, TAUEC_FIELD_BINARY, f.bytes, sizeof f.bytes);
    return NULL;
}

const tauec_curve *prov_read_domain(prov_options *options, const ASN1_TYPE *parameters)
{
    if (!parameters)
        return NULL;
    if (parameters->type == V_ASN1_OBJECT)
        return tauec_curve_from_nid(OBJ_obj2nid(parameters->value.object));

    tauec_specified_domain *domain = TAUEC_ASN1_UNPACK(tauec_specified_domain, parameters);
    const tauec_curve *curve = domain ? recognise(domain) : NULL;

    /* As in stock, a file without a seed is written again without one, and any other with the
     * curve's own. */
    options->seed.given = domain && !domain->equation->seed;
    options->encoding = PROV_ENCODING_EXPLICIT;
    options->decoded_from_explicit = 1;
    TAUEC_ASN1_FREE(tauec_specified_domain, domain);
    return curve;
}
