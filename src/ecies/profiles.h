/* The named formats. Each is a list of the options in which it departs from the default. */
#ifndef TAUEC_ECIES_PROFILES_H
#define TAUEC_ECIES_PROFILES_H

#include "ecies/options.h"

typedef struct {
    const char *name;
    const char *values[ECIES_OPTION_COUNT];
    bool no_kdf_info, no_mac_info; /* the format has no place for it */
    bool unbound;                  /* the format itself lets -U replace U; no opt-in is needed */
    bool plain_hash, hpke;         /* a KDF that the option kdf has no word for */
    bool iv_first;                 /* a carried IV comes before U */
    bool mac_covers_point;         /* after the IV, and uncompressed */
    const char *large_cipher;      /* replaces the cipher on fields of more than 256 bits */
    tauec_span kdf_info;           /* where the user gives none */
} tauec_ecies_profile;

/* The first is the default. */
extern const tauec_ecies_profile tauec_ecies_profiles[];
extern const size_t tauec_ecies_profile_count;

#endif
