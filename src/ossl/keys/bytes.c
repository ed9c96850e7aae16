#include "ossl/keys/bytes.h"

#include <openssl/crypto.h>
#include <string.h>

bool tauec_bytes_set(tauec_bytes *bytes, const void *data, size_t len)
{
    uint8_t *copy = OPENSSL_malloc(len ? len : 1);

    if (!copy)
        return false;
    if (len)
        memcpy(copy, data, len);
    tauec_bytes_clear(bytes);
    *bytes = (tauec_bytes){copy, len};
    return true;
}

bool tauec_bytes_copy(tauec_bytes *to, const tauec_bytes *from)
{
    return !from->data || tauec_bytes_set(to, from->data, from->len);
}

void tauec_bytes_clear(tauec_bytes *bytes)
{
    OPENSSL_clear_free(bytes->data, bytes->len);
    *bytes = (tauec_bytes){0};
}
