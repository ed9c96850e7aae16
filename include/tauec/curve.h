/* The named curves. They are constants: never freed, and comparable as pointers. */
#ifndef TAUEC_CURVE_H
#define TAUEC_CURVE_H

#include <tauec/status.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_curve tauec_curve;

/* Sizes that suffice on every curve. */
#define TAUEC_MAX_FIELD_BYTES 72
#define TAUEC_MAX_SCALAR_BYTES 72
#define TAUEC_MAX_POINT_BYTES (1 + 2 * TAUEC_MAX_FIELD_BYTES)
#define TAUEC_MAX_OID_BYTES 32

/* The encodings of SEC 1, 2.3.3, and X9.62's hybrid one, with the values that OpenSSL gives them.
 */
typedef enum {
    TAUEC_POINT_COMPRESSED = 2,
    TAUEC_POINT_UNCOMPRESSED = 4,
    TAUEC_POINT_HYBRID = 6
} tauec_point_form;

typedef enum {
    TAUEC_FIELD_PRIME = 1,
    TAUEC_FIELD_BINARY = 2
} tauec_field_type;

typedef enum {
    TAUEC_STANDING_WEAK = 1,   /* under 112 bits of security */
    TAUEC_STANDING_LEGACY = 2, /* a binary curve of 112 bits or more: for existing systems */
    TAUEC_STANDING_CURRENT = 3 /* a prime curve of 112 bits or more */
} tauec_standing;

/* Finding a curve. Each of these returns NULL where there is none. */

TAUEC_API size_t tauec_curve_count(void);

/* In the order of `openssl ecparam -list_curves`. */
TAUEC_API const tauec_curve *tauec_curve_at(size_t index);

/* Takes OpenSSL's name, another usual one (K-163, P-256, secp256r1, wtls3, ipsec3) or a dotted OID.
 * Letter case, spaces, hyphens and underscores make no difference. */
TAUEC_API const tauec_curve *tauec_curve_find(const char *name);

TAUEC_API const tauec_curve *tauec_curve_from_nid(int nid);

/* The first curve with these explicit parameters, given as big-endian numbers with any number of
 * leading zeros and an encoded point in any form. `field` is the prime, or the polynomial. The
 * cofactor follows from the rest. */
TAUEC_API const tauec_curve *tauec_curve_from_params(tauec_field_type type, const uint8_t *field,
                                                     size_t field_len, const uint8_t *a,
                                                     size_t a_len, const uint8_t *b, size_t b_len,
                                                     const uint8_t *generator, size_t generator_len,
                                                     const uint8_t *order, size_t order_len);

/* The known name that is nearest to a mistyped one, or NULL if none is near. */
TAUEC_API const char *tauec_curve_suggest(const char *name);

/* Describing a curve */

/* OpenSSL's short name. */
TAUEC_API const char *tauec_curve_name(const tauec_curve *curve);

/* The curve's other names, the most usual first, for index = 0, 1, ... until NULL. */
TAUEC_API const char *tauec_curve_alias(const tauec_curve *curve, size_t index);

TAUEC_API int tauec_curve_nid(const tauec_curve *curve);

/* Writes the dotted OID as a string and returns true, or writes "" for an Oakley curve. */
TAUEC_API bool tauec_curve_oid(const tauec_curve *curve, char out[TAUEC_MAX_OID_BYTES]);

/* Whether two curves have the same parameters, as sect163k1 and wtls3 do. Their keys mix freely. */
TAUEC_API bool tauec_curve_equal(const tauec_curve *a, const tauec_curve *b);

TAUEC_API tauec_field_type tauec_curve_field_type(const tauec_curve *curve);

/* The degree of a binary field, or the length of a prime. */
TAUEC_API unsigned tauec_curve_field_bits(const tauec_curve *curve);
TAUEC_API unsigned tauec_curve_order_bits(const tauec_curve *curve);
TAUEC_API unsigned tauec_curve_cofactor(const tauec_curve *curve);

/* The sizes of a coordinate or ECDH secret, of a private key, and of a finite encoded point (0 for
 * an unknown form). */
TAUEC_API size_t tauec_curve_field_bytes(const tauec_curve *curve);
TAUEC_API size_t tauec_curve_scalar_bytes(const tauec_curve *curve);
TAUEC_API size_t tauec_curve_point_bytes(const tauec_curve *curve, tauec_point_form form);

/* Half the order's length: the cost of Pollard's rho, to within a few bits. */
TAUEC_API unsigned tauec_curve_security_bits(const tauec_curve *curve);
TAUEC_API tauec_standing tauec_curve_standing(const tauec_curve *curve);

/* Whether the curve is a binary one with a = 0 or 1 and b = 1. */
TAUEC_API bool tauec_curve_is_koblitz(const tauec_curve *curve);

/* True for the two Oakley curves. Anything but keys and ECDH gives TAUEC_ERR_CURVE_ECDH_ONLY. */
TAUEC_API bool tauec_curve_is_ecdh_only(const tauec_curve *curve);

typedef enum {
    TAUEC_PARAM_FIELD = 1,     /* the prime or the polynomial, with no leading zero */
    TAUEC_PARAM_A = 2,         /* as long as a coordinate */
    TAUEC_PARAM_B = 3,         /* as long as a coordinate */
    TAUEC_PARAM_GENERATOR = 4, /* an uncompressed point */
    TAUEC_PARAM_ORDER = 5      /* as long as a private key */
} tauec_param;

/* Writes one domain parameter, big-endian, in at most TAUEC_MAX_POINT_BYTES. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_curve_param(const tauec_curve *curve, uint8_t *out,
                                                        size_t *out_len, tauec_param param);

TAUEC_END_DECLS

#endif
