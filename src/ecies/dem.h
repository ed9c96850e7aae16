/* The symmetric half, ISO 18033-2's data encapsulation mechanism: one message's cipher and MAC. */
#ifndef TAUEC_ECIES_DEM_H
#define TAUEC_ECIES_DEM_H

#include "ecies/derive.h"

/* It starts as {.kdf.ecies = ...}, and must be released. Once its KDF is keyed, call _start. */
typedef struct {
    tauec_ecies_kdf kdf;
    uint8_t iv[ECIES_MAX_IV_BYTES];
    uint8_t mac_key[ECIES_MAX_MAC_KEY_BYTES];
    uint8_t point[TAUEC_MAX_POINT_BYTES]; /* U, if the MAC covers it */
    size_t point_len;
    uint64_t position; /* in the XOR modes, of the next byte of keystream */
    EVP_CIPHER_CTX *cipher;
    EVP_MAC_CTX *mac;
} tauec_ecies_dem;

/* Whether the MAC's key depends on the message's length. */
static inline bool tauec_ecies_mac_key_follows_message(const tauec_ecies_format *f)
{
    return f->mode == ECIES_XOR && !f->mac_key_first;
}

/* Derives the keys and starts the cipher. `carried_iv` is read if the format carries one. */
TAUEC_MUST_USE tauec_status tauec_ecies_dem_start(tauec_ecies_dem *dem, const tauec_curve *curve,
                                                  const uint8_t *carried_iv, bool encrypting);

/* Takes a block cipher back to the start of the message. */
TAUEC_MUST_USE tauec_status tauec_ecies_dem_rewind(tauec_ecies_dem *dem);

/* Encrypts or decrypts len <= INT_MAX bytes. When encrypting in CBC, up to a block is held back for
 * a later call. When decrypting, len is a multiple of the block, padding stays, and `out` may be
 * `in`. */
TAUEC_MUST_USE tauec_status tauec_ecies_dem_crypt(tauec_ecies_dem *dem, uint8_t *out,
                                                  size_t *out_len, const uint8_t *in, size_t len);

/* Ends an encryption. It writes the padded block, if any, and in GCM the whole tag. */
TAUEC_MUST_USE tauec_status tauec_ecies_dem_seal(tauec_ecies_dem *dem, uint8_t *out,
                                                 size_t *out_len,
                                                 uint8_t gcm_tag[ECIES_GCM_TAG_BYTES]);

/* Ends a decryption in GCM, with TAUEC_ERR_DECRYPT if the tag is wrong. */
TAUEC_MUST_USE tauec_status tauec_ecies_dem_check_gcm(tauec_ecies_dem *dem, uint8_t *tag,
                                                      size_t tag_len);

/* The MAC of carried IV || point || body || mac-info || suffix, whose body the caller adds. The
 * length is read only if the MAC's key follows the message. */
TAUEC_MUST_USE tauec_status tauec_ecies_mac_start(tauec_ecies_dem *dem, uint64_t message_len);
TAUEC_MUST_USE tauec_status tauec_ecies_mac_add(tauec_ecies_dem *dem, const uint8_t *data,
                                                size_t len);
TAUEC_MUST_USE tauec_status tauec_ecies_mac_finish(tauec_ecies_dem *dem,
                                                   uint8_t tag[ECIES_MAX_TAG_BYTES]);

/* Frees what it holds. Its owner wipes it. */
void tauec_ecies_dem_release(tauec_ecies_dem *dem);

#endif
