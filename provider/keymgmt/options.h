/* What OpenSSL keeps with an EC key besides its numbers: how to write it, check it and use it. */
#ifndef TAUEC_PROVIDER_KEYMGMT_OPTIONS_H
#define TAUEC_PROVIDER_KEYMGMT_OPTIONS_H

#include <openssl/params.h>
#include <tauec/curve.h>

enum {
    PROV_ENCODING_NAMED,
    PROV_ENCODING_EXPLICIT
};

enum {
    PROV_CHECK_DEFAULT,
    PROV_CHECK_NAMED,
    PROV_CHECK_NAMED_NIST
};

typedef struct {
    int form; /* a tauec_point_form */
    int encoding, group_check;
    int decoded_from_explicit, include_public, cofactor_ecdh; /* 0 or 1 */
    struct {
        bool given; /* whether these bytes, which may be none, replace the curve's own seed */
        size_t len;
        uint8_t bytes[64];
    } seed;
} prov_options;

extern const prov_options prov_default_options;

/* Explicit for a curve that has no object identifier. */
int prov_default_encoding(const tauec_curve *curve);

/* Applies the options among the parameters that stock imports for this selection. On failure some
 * may have been applied. */
bool prov_options_read(prov_options *options, const OSSL_PARAM params[], int selection);

#define PROV_MAX_OPTIONS 7

/* Lists the options, as stock exports them for this selection, and returns the list's new end. The
 * parameters point into `options`. */
OSSL_PARAM *prov_options_list(OSSL_PARAM *list, const prov_options *options, int selection);

#endif
