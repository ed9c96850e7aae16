/* The layout of an authority. */
#ifndef TAUEC_API_AUTHORITY_H
#define TAUEC_API_AUTHORITY_H

#include <tauec/authority.h>

#include "api/key.h"

struct tauec_authority {
    tauec_domain *domain; /* of prime order */
    tauec_compressed_key w;
    tauec_lazy_table *wnaf, *batch_public; /* pointers, so that a const authority can build them */
};

#endif
