/* FF 01 || address || u40be(not_before) || u40be(not_after) */
#include <string.h>
#include <tauec/pla.h>

#include "pla/bytes.h"

/* No text starts with the first byte. The second is the version. */
static const uint8_t prefix[] = {0xff, 0x01};

enum {
    TIME_BYTES = 5,
    ADDRESS_AT = sizeof prefix,
    NOT_BEFORE_AT = ADDRESS_AT + TAUEC_PLA_ADDRESS_BYTES,
    NOT_AFTER_AT = NOT_BEFORE_AT + TIME_BYTES
};

tauec_status tauec_pla_identity_encode(uint8_t id[TAUEC_PLA_IDENTITY_BYTES],
                                       const uint8_t address[TAUEC_PLA_ADDRESS_BYTES],
                                       uint64_t not_before, uint64_t not_after)
{
    if (id == NULL || address == NULL || not_before > not_after ||
        not_after > TAUEC_PLA_MAX_VALIDITY)
        return TAUEC_ERR_ARGUMENT;
    memcpy(id, prefix, sizeof prefix);
    memcpy(id + ADDRESS_AT, address, TAUEC_PLA_ADDRESS_BYTES);
    tauec_pla_store(id + NOT_BEFORE_AT, TIME_BYTES, not_before);
    tauec_pla_store(id + NOT_AFTER_AT, TIME_BYTES, not_after);
    return TAUEC_OK;
}

bool tauec_pla_identity_decode(uint8_t address[TAUEC_PLA_ADDRESS_BYTES], uint64_t *not_before,
                               uint64_t *not_after, const uint8_t *id, size_t id_len)
{
    if (id_len != TAUEC_PLA_IDENTITY_BYTES || memcmp(id, prefix, sizeof prefix) != 0)
        return false;

    uint64_t first = tauec_pla_load(id + NOT_BEFORE_AT, TIME_BYTES);
    uint64_t last = tauec_pla_load(id + NOT_AFTER_AT, TIME_BYTES);

    if (first > last)
        return false;
    memcpy(address, id + ADDRESS_AT, TAUEC_PLA_ADDRESS_BYTES);
    *not_before = first;
    *not_after = last;
    return true;
}
