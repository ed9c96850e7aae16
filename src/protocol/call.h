/* Helpers for the calling conventions of tauec/base.h. */
#ifndef TAUEC_PROTOCOL_CALL_H
#define TAUEC_PROTOCOL_CALL_H

#include <string.h>
#include <tauec/status.h>

#define TAUEC_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Returns from the calling function unless the call succeeds. */
#define TAUEC_TRY(call)                                                                            \
    do {                                                                                           \
        tauec_status tried = (call);                                                               \
        if (tried != TAUEC_OK)                                                                     \
            return tried;                                                                          \
    } while (0)

/* Stores NULL where a new object is to go. False if there is no such place. */
#define TAUEC_RESET(object) ((object) != NULL && (*(object) = NULL, true))

/* Bytes that belong to someone else. */
typedef struct {
    const uint8_t *data;
    size_t len;
} tauec_span;

/* A string literal without its terminating zero. */
#define TAUEC_LABEL(text) ((tauec_span){(const uint8_t *)(text), sizeof(text) - 1})

static inline bool tauec_readable(const void *data, size_t len)
{
    return data != NULL || len == 0;
}

/* Checks that the caller's buffer has room for len bytes, and sets *out_len to len. */
static inline tauec_status tauec_reserve(const uint8_t *out, size_t *out_len, size_t len)
{
    if (out_len == NULL)
        return TAUEC_ERR_ARGUMENT;
    bool fits = out != NULL && *out_len >= len;

    *out_len = len;
    return fits ? TAUEC_OK : TAUEC_ERR_BUFFER_TOO_SMALL;
}

/* Copies a result to the caller's buffer. */
static inline tauec_status tauec_deliver(uint8_t *out, size_t *out_len, const void *data,
                                         size_t len)
{
    TAUEC_TRY(tauec_reserve(out, out_len, len));
    memcpy(out, data, len);
    return TAUEC_OK;
}

#endif
