/* Numbers of one to eight bytes in network order. */
#ifndef TAUEC_PLA_BYTES_H
#define TAUEC_PLA_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t tauec_pla_load(const uint8_t *in, size_t len)
{
    uint64_t number = 0;

    for (size_t i = 0; i < len; i++)
        number = number << 8 | in[i];
    return number;
}

static inline void tauec_pla_store(uint8_t *out, size_t len, uint64_t number)
{
    for (; len > 0; number >>= 8)
        out[--len] = (uint8_t)number;
}

#endif
