/* The data of the Hop-by-Hop option. docs/pla-format.md defines it. */
#ifndef TAUEC_PLA_OPTION_H
#define TAUEC_PLA_OPTION_H

#include <tauec/pla.h>

/* The fields below. The compact certificate and the raw signature follow them. */
#define TAUEC_PLA_FIELDS_BYTES 37

typedef struct {
    uint64_t authority;
    uint16_t source_check;
    uint64_t not_before, not_after;
    uint64_t timestamp, sequence;
} tauec_pla_fields;

static inline bool tauec_pla_is_option_type(unsigned type)
{
    return type >= TAUEC_PLA_MIN_OPTION_TYPE && type <= TAUEC_PLA_MAX_OPTION_TYPE;
}

/* The length of the data, which is at most 253. */
size_t tauec_pla_option_bytes(const tauec_curve *curve);

void tauec_pla_fields_write(uint8_t out[TAUEC_PLA_FIELDS_BYTES], const tauec_pla_fields *fields);

/* False if the data is too short, or of another version. */
TAUEC_MUST_USE bool tauec_pla_fields_read(tauec_pla_fields *fields, const uint8_t *data,
                                          size_t len);

/* Whether the timestamp lies in the validity period. */
bool tauec_pla_fields_in_period(const tauec_pla_fields *fields);

TAUEC_MUST_USE tauec_status tauec_pla_authority_id(uint64_t *id, const tauec_authority *authority);

/* It only tells a wrong source from a bad signature. The identity is what binds the address. */
uint16_t tauec_pla_source_check(const uint8_t address[TAUEC_PLA_ADDRESS_BYTES]);

#endif
