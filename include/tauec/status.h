/* What a call that can fail returns. Values are never reused, and later versions add more. */
#ifndef TAUEC_STATUS_H
#define TAUEC_STATUS_H

#include <tauec/base.h>

TAUEC_BEGIN_DECLS

typedef enum {
    TAUEC_OK = 0,

    /* The caller or the machine */
    TAUEC_ERR_ARGUMENT = 1,         /* a NULL pointer, an unknown flag or an impossible count */
    TAUEC_ERR_BUFFER_TOO_SMALL = 2, /* the size needed is in *out_len */
    TAUEC_ERR_STATE = 3,            /* a call out of order, such as data after the final call */
    TAUEC_ERR_MEMORY = 4,
    TAUEC_ERR_RANDOM = 5,           /* the random source failed */
    TAUEC_ERR_LIBCRYPTO = 6,        /* OpenSSL's error queue says more */
    TAUEC_ERR_HASH_UNAVAILABLE = 7, /* no loaded provider has it */
    TAUEC_ERR_HASH_REFUSED = 8,     /* this scheme does not allow it */
    TAUEC_ERR_IO = 9,               /* for the caller's read and write callbacks to return */
    TAUEC_ERR_TABLE_BUDGET = 10,    /* a key's table does not fit the context's budget */
    TAUEC_ERR_ENVIRONMENT = 11,     /* TAUEC_KEY_TABLES is not a size */

    /* Curves */
    TAUEC_ERR_CURVE_UNKNOWN = 20,
    TAUEC_ERR_CURVE_MISMATCH = 21,  /* two inputs are on different curves */
    TAUEC_ERR_CURVE_ECDH_ONLY = 22, /* an Oakley curve: its order is composite */

    /* Points and keys */
    TAUEC_ERR_POINT_ENCODING = 30,
    TAUEC_ERR_POINT_NOT_ON_CURVE = 31,
    TAUEC_ERR_POINT_NOT_IN_SUBGROUP = 32, /* it is on the curve, though */
    TAUEC_ERR_POINT_INFINITY = 33,
    TAUEC_ERR_KEY_RANGE = 34,       /* a private key is 0, or not below the order */
    TAUEC_ERR_KEY_TYPE = 35,        /* not an elliptic-curve key */
    TAUEC_ERR_KEY_NOT_PRIVATE = 36, /* a public key where a private one is needed */
    TAUEC_ERR_KEY_EMPTY = 37,       /* only parameters */
    TAUEC_ERR_KEY_MISMATCH = 38,    /* the public half does not belong to the private half */
    TAUEC_ERR_KEY_ENCODING = 39,    /* a key file is damaged, or is neither PEM nor DER */
    TAUEC_ERR_KEY_FILE_SIZE = 40,   /* over TAUEC_MAX_KEY_FILE_BYTES */
    TAUEC_ERR_PASSPHRASE_NEEDED = 41,
    TAUEC_ERR_PASSPHRASE_WRONG = 42, /* or the encrypted key is damaged */

    /* Signatures */
    TAUEC_ERR_SIGNATURE_INVALID = 50,  /* well formed, and wrong */
    TAUEC_ERR_SIGNATURE_ENCODING = 51, /* not strict DER, or raw of the wrong length */

    /* Implicit certificates */
    TAUEC_ERR_IDENTITY_LENGTH = 60,
    TAUEC_ERR_REQUEST_ENCODING = 61,
    TAUEC_ERR_REQUEST_PROOF = 62, /* the request does not prove its secret */
    TAUEC_ERR_RESPONSE_ENCODING = 63,
    TAUEC_ERR_RESPONSE_MISMATCH = 64, /* it does not answer the request made from this secret */
    TAUEC_ERR_CERT_ENCODING = 65,
    TAUEC_ERR_CERT_LENGTH = 66,
    TAUEC_ERR_CERT_INVALID = 67,   /* no key can be extracted from it */
    TAUEC_ERR_CERT_AUTHORITY = 68, /* it names another authority */
    TAUEC_ERR_CERT_SUITE = 69,     /* it is for another cryptographic suite */
    TAUEC_ERR_CERT_SIGNED = 70,    /* the message hashes to the certificate's own hash */
    TAUEC_ERR_VERSION = 71,        /* a format version that this library does not know */
    TAUEC_ERR_CERT_USAGE = 72,     /* it does not allow this use of its key */
    TAUEC_ERR_CONFIRMATION = 73,   /* the peer's tag does not confirm the agreed key */

    /* ECIES */
    TAUEC_ERR_DECRYPT = 80, /* a bad tag or bad padding, which are never told apart */
    TAUEC_ERR_CRYPTOGRAM_LENGTH = 81,
    TAUEC_ERR_MESSAGE_LENGTH = 82,
    TAUEC_ERR_PROFILE_UNKNOWN = 83,
    TAUEC_ERR_OPTION_UNKNOWN = 84,
    TAUEC_ERR_OPTION_VALUE = 85,
    TAUEC_ERR_OPTION_UNUSED = 86, /* the profile has no use for it */
    TAUEC_ERR_OPTION_MISSING = 87,
    TAUEC_ERR_MALLEABLE = 88, /* the options need an explicit opt-in */
    TAUEC_ERR_CIPHER_UNAVAILABLE = 89,
    TAUEC_ERR_PROFILE_CURVE = 90, /* the profile is not defined on the key's curve */

    /* Packets */
    TAUEC_ERR_PACKET_UNSIGNED = 100,
    TAUEC_ERR_PACKET_MALFORMED = 101,
    TAUEC_ERR_PACKET_UNKNOWN_AUTHORITY = 102,
    TAUEC_ERR_PACKET_EXPIRED = 103,
    TAUEC_ERR_PACKET_WRONG_SOURCE = 104,
    TAUEC_ERR_PACKET_STALE = 105,
    TAUEC_ERR_PACKET_REPLAYED = 106,
    TAUEC_ERR_PACKET_OVERLOAD = 107, /* no room to remember it */
    TAUEC_ERR_PACKET_ROUTING_HEADER = 108,
    TAUEC_ERR_PACKET_TOO_LONG = 109,
    TAUEC_ERR_PACKET_ALREADY_SIGNED = 110,
    TAUEC_ERR_PACKET_IDENTITY = 111, /* the certificate is not for a source address */
    TAUEC_ERR_PACKET_REVOKED = 112,

    /* IEEE 1609.2: docs/ieee1609.md gives the rule behind each */
    TAUEC_ERR_TRUNCATED = 130,
    TAUEC_ERR_TRAILING_BYTES = 131,
    TAUEC_ERR_COER = 132,
    TAUEC_ERR_TOO_LARGE = 133,
    TAUEC_ERR_TOO_DEEP = 134,
    TAUEC_ERR_UNSUPPORTED = 135,
    TAUEC_ERR_ALGORITHM_MISMATCH = 136,
    TAUEC_ERR_MESSAGE_TYPE = 137,
    TAUEC_ERR_MESSAGE_EXPIRY = 138,
    TAUEC_ERR_MESSAGE_TIME = 139,
    TAUEC_ERR_MESSAGE_PSID = 140,
    TAUEC_ERR_SIGNER_UNKNOWN = 141,
    TAUEC_ERR_ISSUER_UNKNOWN = 142,
    TAUEC_ERR_CERT_UNTRUSTED = 143,
    TAUEC_ERR_CERT_SIGNATURE = 144,
    TAUEC_ERR_CERT_NOT_AUTHORITY = 145,
    TAUEC_ERR_CHAIN_LENGTH = 146,
    TAUEC_ERR_CERT_PSID = 147,
    TAUEC_ERR_CERT_SSP = 148,
    TAUEC_ERR_CERT_PERIOD = 149,
    TAUEC_ERR_CERT_NOT_YET_VALID = 150,
    TAUEC_ERR_CERT_EXPIRED = 151,
    TAUEC_ERR_CERT_REVOKED = 152,
    TAUEC_ERR_NOT_RECIPIENT = 153
} tauec_status;

/* The enumerator's own name, such as "TAUEC_ERR_MEMORY". Never NULL. */
TAUEC_API const char *tauec_status_name(tauec_status status);

/* A phrase for people, such as "out of memory", with no full stop. Never NULL. */
TAUEC_API const char *tauec_status_string(tauec_status status);

TAUEC_END_DECLS

#endif
