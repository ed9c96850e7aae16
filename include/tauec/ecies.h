/* ECIES: encryption to a public key, in the format that a profile and its options select.
 * docs/ecies.md lists both. Use each key with one format only. */
#ifndef TAUEC_ECIES_H
#define TAUEC_ECIES_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

/* Choosing a format */

/* A format, with its algorithms fetched. It serves any number of keys, curves and messages. */
typedef struct tauec_ecies tauec_ecies;

/* Starts with the default profile, ieee1363a. Free it before the context. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_new(tauec_ctx *ctx, tauec_ecies **ecies);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_dup(tauec_ecies **copy, const tauec_ecies *ecies);
TAUEC_API void tauec_ecies_free(tauec_ecies *ecies);

/* Set an option that takes text, such as "profile", or bytes, such as "kdf-info". The value is
 * copied, and replaces an earlier one. The order of options makes no difference, so these refuse
 * only what is wrong by itself, and then change nothing. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_set(tauec_ecies *ecies, const char *name,
                                                      const char *value);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_set_bytes(tauec_ecies *ecies, const char *name,
                                                            const uint8_t *value, size_t value_len);

/* Whether the options fit together and their algorithms exist. Every operation fails with the same
 * status if not. `option`, unless NULL, receives the name of the one at fault, or NULL. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_check(const tauec_ecies *ecies,
                                                        const char **option);

/* The options' names, and the words that an option takes if it takes a fixed set, each for
 * index = 0, 1, ... until NULL. */
TAUEC_API const char *tauec_ecies_option_name(size_t index);
TAUEC_API const char *tauec_ecies_option_choice(const char *name, size_t index);
TAUEC_API bool tauec_ecies_option_takes_bytes(const char *name);

/* Whole messages. `out` may overlap the input, which costs a copy. A NULL `out` asks for a size at
 * little cost. If memory or libcrypto fails midway, the part of `out` that was written is zeroed.
 */

/* Draws a fresh ephemeral key. The size that a NULL `out` reports is exact. Secret: the message. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_encrypt(const tauec_ecies *ecies, uint8_t *out,
                                                          size_t *out_len, const tauec_pubkey *key,
                                                          const uint8_t *message,
                                                          size_t message_len);

/* Refuses with TAUEC_ERR_CRYPTOGRAM_LENGTH if no cryptogram has this length, and otherwise with
 * TAUEC_ERR_DECRYPT, whether the prefix, the point, the tag or the padding is at fault. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_decrypt(const tauec_ecies *ecies, uint8_t *out,
                                                          size_t *out_len, const tauec_seckey *key,
                                                          const uint8_t *cryptogram,
                                                          size_t cryptogram_len);

/* Streams, which use constant memory.
 *
 * No plaintext may leave before the tag has verified, and some formats put the tag first. So a
 * stream needs a spool: storage that the caller provides, such as an unlinked file. It only ever
 * holds ciphertext, but nobody else must be able to change it. */

typedef struct tauec_ecies_stream tauec_ecies_stream;

/* Each gets the stream's `user`. A status other than TAUEC_OK ends the stream with that status. */
typedef tauec_status tauec_ecies_write_fn(void *user, const uint8_t *data, size_t len);
typedef tauec_status tauec_ecies_read_fn(void *user, uint8_t *data, size_t len, uint64_t offset);

/* `output` takes the result in pieces. `spool` appends to the spool, which starts empty, and
 * `recall` reads exactly `len` bytes of it back. The key is copied. `ecies` must outlive the
 * stream, unchanged. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ecies_encryptor_new(const tauec_ecies *ecies, tauec_ecies_stream **stream,
                          const tauec_pubkey *key, tauec_ecies_write_fn *output,
                          tauec_ecies_write_fn *spool, tauec_ecies_read_fn *recall, void *user);
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ecies_decryptor_new(const tauec_ecies *ecies, tauec_ecies_stream **stream,
                          const tauec_seckey *key, tauec_ecies_write_fn *output,
                          tauec_ecies_write_fn *spool, tauec_ecies_read_fn *recall, void *user);

/* After a failure or the final call, both return TAUEC_ERR_STATE. A decryptor writes all of its
 * output in the final call, once the tag and the padding have been checked. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_stream_update(tauec_ecies_stream *stream,
                                                                const uint8_t *data,
                                                                size_t data_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ecies_stream_final(tauec_ecies_stream *stream);
TAUEC_API void tauec_ecies_stream_free(tauec_ecies_stream *stream);

TAUEC_END_DECLS

#endif
