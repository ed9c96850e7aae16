/* A format: the algorithms and layout that result from a profile and the user's options. */
#ifndef TAUEC_ECIES_FORMAT_H
#define TAUEC_ECIES_FORMAT_H

#include "api/context.h"
#include "ecies/options.h"

#define ECIES_GCM_TAG_BYTES 16

typedef enum {
    ECIES_XOR,     /* with the KDF's output */
    ECIES_XOR_KDF, /* with the KDF's expansion of a key from its output */
    ECIES_CBC,
    ECIES_CTR,
    ECIES_GCM /* or in HPKE ChaCha20-Poly1305, which libcrypto drives the same way */
} tauec_ecies_mode;

typedef struct {
    EVP_CIPHER *evp; /* NULL in the XOR modes */
    size_t key_len;  /* 0 in ECIES_XOR */
} tauec_ecies_cipher;

/* Lengths are in bytes. A field that the format has no use for is zero. */
typedef struct {
    bool cofactor;
    tauec_point_form form;
    tauec_point_form kdf_form; /* or 0 for the form in which U is sent */
    tauec_span prefix;

    tauec_ecies_kdf_kind kdf;
    EVP_KDF *hkdf;
    const tauec_hash *kdf_hash, *secret_hash; /* in HPKE a NULL kdf_hash means the KEM's */
    bool whole_secret;                        /* the shared point, and not only its x-coordinate */
    tauec_ecies_ephemeral ephemeral;
    tauec_span kdf_info, kdf_salt;
    bool mac_key_first;

    tauec_ecies_mode mode;
    tauec_ecies_cipher cipher, large_cipher; /* the second, if set, is for fields above 256 bits */
    size_t block_len;                        /* 1, except in CBC */
    bool padded;
    tauec_ecies_iv_source iv_source;
    const uint8_t *iv;
    size_t iv_len;
    bool iv_first;
    size_t message_len; /* or ECIES_UNSPECIFIED */

    EVP_MAC *mac; /* NULL if GCM's tag is the only one */
    const tauec_hash *mac_hash;
    const char *mac_cipher;
    size_t mac_key_len;
    bool mac_key_hashed, mac_covers_point;
    tauec_span mac_info;
    tauec_ecies_suffix suffix;
    size_t tag_len;
    bool tag_first;
} tauec_ecies_format;

struct tauec_ecies {
    tauec_ctx *ctx;
    struct {
        uint8_t *data; /* NULL if the option was not given; a zero follows the value */
        size_t len;
    } given[ECIES_OPTION_COUNT];

    /* Recomputed from the above after every change. The format is valid if the status is OK. */
    tauec_ecies_format format;
    tauec_status status;
    tauec_ecies_option at_fault;
};

/* Brings the format, the status and the option at fault up to date. */
void tauec_ecies_resolve(tauec_ecies *ecies);

void tauec_ecies_format_release(tauec_ecies_format *format);

/* Whether the KDF's input has all of U. */
static inline bool tauec_ecies_kdf_has_point(const tauec_ecies_format *format)
{
    return format->ephemeral == ECIES_EPHEMERAL_POINT || format->ephemeral == ECIES_EPHEMERAL_INFO;
}

/* Whether U enters the KDF as it was sent. Otherwise anyone could change its form unnoticed, so
 * only one is accepted. */
static inline bool tauec_ecies_takes_any_form(const tauec_ecies_format *format)
{
    return tauec_ecies_kdf_has_point(format) && format->kdf_form == 0;
}

#endif
