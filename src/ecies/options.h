/* The options, and the values that each can take by itself. */
#ifndef TAUEC_ECIES_OPTIONS_H
#define TAUEC_ECIES_OPTIONS_H

#include <tauec/ecies.h>

#include "api/call.h"

typedef enum {
    ECIES_PROFILE,
    ECIES_KDF_INFO,
    ECIES_MAC_INFO,
    ECIES_IV,
    ECIES_AGREEMENT,
    ECIES_POINT_FORMAT,
    ECIES_HASH,
    ECIES_KDF,
    ECIES_KDF_HASH,
    ECIES_KDF_SALT,
    ECIES_KDF_SECRET,
    ECIES_SECRET_HASH,
    ECIES_KDF_EPHEMERAL,
    ECIES_KEY_ORDER,
    ECIES_CIPHER,
    ECIES_CIPHER_KEY_LENGTH,
    ECIES_PADDING,
    ECIES_IV_SOURCE,
    ECIES_IV_LENGTH,
    ECIES_MESSAGE_LENGTH,
    ECIES_MAC,
    ECIES_MAC_HASH,
    ECIES_MAC_CIPHER,
    ECIES_MAC_KEY_LENGTH,
    ECIES_MAC_KEY_HASHED,
    ECIES_MAC_INFO_SUFFIX,
    ECIES_TAG_LENGTH,
    ECIES_TAG_POSITION,
    ECIES_ALLOW_MALLEABLE,
    ECIES_KDF_POINT_FORMAT,
    ECIES_PREFIX,
    ECIES_OPTION_COUNT
} tauec_ecies_option;

/* What the words of an option stand for. Where there are two, they are false and true. */

typedef enum {
    ECIES_KDF1,
    ECIES_KDF2,
    ECIES_X963, /* another name for KDF2 */
    ECIES_SP800_56,
    ECIES_HKDF,

    /* No word selects these. They come with a profile. */
    ECIES_PLAIN_HASH, /* Hash(x), with no counter */
    ECIES_HPKE        /* DHKEM and the key schedule of RFC 9180 */
} tauec_ecies_kdf_kind;

typedef enum {
    ECIES_SECRET_X,
    ECIES_SECRET_POINT,
    ECIES_SECRET_X_HASH,
    ECIES_SECRET_POINT_HASH
} tauec_ecies_secret;

/* How the ephemeral point U enters the KDF. */
typedef enum {
    ECIES_EPHEMERAL_NONE,
    ECIES_EPHEMERAL_POINT, /* before the secret */
    ECIES_EPHEMERAL_X,     /* its x-coordinate, before the secret */
    ECIES_EPHEMERAL_INFO   /* before kdf-info */
} tauec_ecies_ephemeral;

typedef enum {
    ECIES_IV_ZERO,
    ECIES_IV_GIVEN,
    ECIES_IV_DERIVED, /* it follows the cipher's key in the KDF's output */
    ECIES_IV_RANDOM   /* it follows U in the cryptogram, and the tag covers it */
} tauec_ecies_iv_source;

typedef enum {
    ECIES_HMAC,
    ECIES_CMAC,
    ECIES_NO_MAC /* GCM's tag is the only one */
} tauec_ecies_mac_kind;

typedef enum {
    ECIES_SUFFIX_NONE,
    ECIES_SUFFIX_BITS,
    ECIES_SUFFIX_BYTES
} tauec_ecies_suffix;

#define ECIES_MAX_CIPHER_KEY_BYTES 64
#define ECIES_MAX_IV_BYTES 64
#define ECIES_MAX_MAC_KEY_BYTES 256
#define ECIES_MAX_PREFIX_BYTES 64
#define ECIES_MAX_TAG_BYTES 64

/* A length option's word for no particular length: message-length's "any", tag-length's "full". */
#define ECIES_UNSPECIFIED 0

/* ECIES_OPTION_COUNT if there is none of this name. */
tauec_ecies_option tauec_ecies_find_option(const char *name);

/* Checks an option's text. *number becomes the word's index, the length, or else 0. */
TAUEC_MUST_USE tauec_status tauec_ecies_parse(size_t *number, tauec_ecies_option option,
                                              const char *text);

#endif
