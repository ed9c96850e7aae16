/* Byte strings on the heap, which may be secret. */
#ifndef TAUEC_OSSL_KEYS_BYTES_H
#define TAUEC_OSSL_KEYS_BYTES_H

#include <tauec/base.h>

/* `data` is NULL while unset. Once set it is not NULL, even if len is 0. */
typedef struct {
    uint8_t *data;
    size_t len;
} tauec_bytes;

/* Replaces the bytes with a copy of `data`. Returns false, and keeps them, if memory runs out. */
bool tauec_bytes_set(tauec_bytes *bytes, const void *data, size_t len);

/* `to` must be unset, and stays so if `from` is. */
bool tauec_bytes_copy(tauec_bytes *to, const tauec_bytes *from);

/* Wipes and frees the bytes, and leaves them unset. */
void tauec_bytes_clear(tauec_bytes *bytes);

#endif
