/* How encoders and decoders read a selection. Its main part is the first of private key, public key
 * and parameters that it has, and implies the later ones. An empty selection accepts any. */
#ifndef TAUEC_PROVIDER_CODEC_PARTS_H
#define TAUEC_PROVIDER_CODEC_PARTS_H

#include <openssl/core_dispatch.h>

#define PROV_PART_PRIVATE OSSL_KEYMGMT_SELECT_PRIVATE_KEY
#define PROV_PART_PUBLIC OSSL_KEYMGMT_SELECT_PUBLIC_KEY
#define PROV_PART_PARAMETERS OSSL_KEYMGMT_SELECT_ALL_PARAMETERS

static inline int prov_main_part(int selection)
{
    if (selection & PROV_PART_PRIVATE)
        return PROV_PART_PRIVATE;
    if (selection & PROV_PART_PUBLIC)
        return PROV_PART_PUBLIC;
    return selection ? PROV_PART_PARAMETERS : 0;
}

static inline int prov_has_main_part(int parts, int selection)
{
    return selection == 0 || (prov_main_part(selection) & parts) != 0;
}

#endif
