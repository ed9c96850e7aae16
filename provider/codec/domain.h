/* Recognising the curve in a key file. */
#ifndef TAUEC_PROVIDER_CODEC_DOMAIN_H
#define TAUEC_PROVIDER_CODEC_DOMAIN_H

#include <openssl/asn1.h>

#include "keymgmt/options.h"

/* The curve that these ECParameters name or spell out, or NULL. Notes in `options` how they were
 * written. */
const tauec_curve *prov_read_domain(prov_options *options, const ASN1_TYPE *parameters);

#endif
