/* An array that grows. */
#ifndef TAUEC_CERT_IEEE1609_ARRAY_H
#define TAUEC_CERT_IEEE1609_ARRAY_H

#include <openssl/crypto.h>

#include "api/call.h"

/* Starts zeroed. Free `items` with OPENSSL_free. */
typedef struct {
    void *items;
    size_t count, capacity;
} tauec_dot2_array;

static inline tauec_status tauec_dot2_append(tauec_dot2_array *array, const void *item, size_t size)
{
    if (array->count == array->capacity) {
        const size_t capacity = array->capacity == 0 ? 16 : 2 * array->capacity;
        void *items =
            capacity <= SIZE_MAX / 2 / size ? OPENSSL_realloc(array->items, capacity * size) : NULL;

        if (items == NULL)
            return TAUEC_ERR_MEMORY;
        array->items = items;
        array->capacity = capacity;
    }
    memcpy((uint8_t *)array->items + size * array->count++, item, size);
    return TAUEC_OK;
}

#endif
