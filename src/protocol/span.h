/* Byte spans, and the macro that propagates errors. */
#ifndef TAUEC_PROTOCOL_SPAN_H
#define TAUEC_PROTOCOL_SPAN_H

#include <tauec/status.h>

#define TAUEC_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Returns from the calling function unless the call succeeds. */
#define TAUEC_TRY(call)                                                                            \
    do {                                                                                           \
        tauec_status tried = (call);                                                               \
        if (tried != TAUEC_OK)                                                                     \
            return tried;                                                                          \
    } while (0)

/* A view of bytes, which it does not own. */
typedef struct {
    const uint8_t *data;
    size_t len;
} tauec_span;

/* A string literal without its terminating zero. */
#define TAUEC_LABEL(text) ((tauec_span){(const uint8_t *)(text), sizeof(text) - 1})

#endif
