/* Points and their multiplication, for those who build other schemes.
 *
 * A point object holds an element of the subgroup, which may be infinity, and keeps its curve for
 * life. A result may be one of the operands. Scalars are big-endian numbers of any length, taken
 * modulo the order; 0 is allowed. */
#ifndef TAUEC_POINT_H
#define TAUEC_POINT_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_point tauec_point;

/* Makes the point at infinity. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_new(tauec_point **point,
                                                      const tauec_curve *curve);
TAUEC_API void tauec_point_free(tauec_point *point);

/* As tauec_pubkey_from_bytes, but the single byte 00 is infinity. A failure leaves the point as it
 * was. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_from_bytes(tauec_ctx *ctx, tauec_point *point,
                                                             const uint8_t *in, size_t in_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_from_pubkey(tauec_point *point,
                                                              const tauec_pubkey *key);

/* Constant-time, but for whether the point is infinity. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_to_bytes(tauec_ctx *ctx, uint8_t *out,
                                                           size_t *out_len,
                                                           const tauec_point *point,
                                                           tauec_point_form form);

TAUEC_API bool tauec_point_is_infinity(const tauec_point *point);
TAUEC_API bool tauec_point_equal(const tauec_point *a, const tauec_point *b);

/* result = scalar * point, where a NULL point is the generator.
 * Secret: the scalar and the result. Public: the point. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_mul(tauec_ctx *ctx, tauec_point *result,
                                                      const uint8_t *scalar, size_t scalar_len,
                                                      const tauec_point *point);

/* Every method gives the same result. */
typedef enum {
    /* Joint for three points of which none is the generator, and otherwise interleaved. */
    TAUEC_METHOD_AUTO = 0,
    /* Interleaved width-w NAFs, tau-adic on Koblitz curves, with a table for the generator. */
    TAUEC_METHOD_INTERLEAVED = 1,
    /* Shamir's trick over a joint tau-adic recoding on Koblitz curves; elsewhere interleaved. */
    TAUEC_METHOD_JOINT = 2,
    /* Double and add, in López-Dahab coordinates on binary curves. */
    TAUEC_METHOD_DOUBLE_AND_ADD = 3
} tauec_method;

/* result = the sum of scalars[i] * points[i] for i < count, where count is 1, 2 or 3 and a NULL
 * point is the generator. Its time depends on the scalars. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_sum_vartime(tauec_ctx *ctx, tauec_point *result,
                                                              const uint8_t *const scalars[],
                                                              const size_t scalar_lens[],
                                                              const tauec_point *const points[],
                                                              size_t count, tauec_method method);

/* Rewrites an encoded point, on any curve, in another form. The point must be finite and on the
 * curve, but unlike everywhere else it need not be in the subgroup. `out` may be `in`. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_point_convert(tauec_ctx *ctx, uint8_t *out,
                                                          size_t *out_len, const tauec_curve *curve,
                                                          const uint8_t *in, size_t in_len,
                                                          tauec_point_form form);

TAUEC_END_DECLS

#endif
