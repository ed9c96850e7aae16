/* Helpers for the calling conventions of tauec/base.h. */
#ifndef TAUEC_API_CALL_H
#define TAUEC_API_CALL_H

#include <string.h>

#include "protocol/sec1.h"

/* Sets a constructor's output to NULL. False if the output pointer is itself NULL. */
#define TAUEC_RESET(object) ((object) != NULL && (*(object) = NULL, true))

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

/* Encodes a finite point in the caller's buffer. `form` is checked here. */
static inline tauec_status tauec_deliver_point(const tauec_group *group, uint8_t *out,
                                               size_t *out_len, const tauec_affine *p,
                                               tauec_point_form form)
{
    size_t len = tauec_curve_point_bytes(group->curve, form);

    if (len == 0)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_reserve(out, out_len, len));
    tauec_sec1_encode(group, out, p, form);
    return TAUEC_OK;
}

#endif
