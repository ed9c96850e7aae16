#include "pla/option.h"

#include "api/authority.h"
#include "api/context.h"
#include "pla/bytes.h"
#include "pla/ipv6.h"

#define VERSION 1

/* The largest prime below 2^16. */
#define SOURCE_MODULUS 65521

size_t tauec_pla_option_bytes(const tauec_curve *curve)
{
    return TAUEC_PLA_FIELDS_BYTES + tauec_icnr_compact_bytes(curve) +
           tauec_signature_bytes(curve, TAUEC_SIG_RAW);
}

size_t tauec_pla_added_bytes(const tauec_curve *curve)
{
    return tauec_ipv6_most_added(tauec_pla_option_bytes(curve));
}

static void put(uint8_t **at, size_t len, uint64_t number)
{
    tauec_pla_store(*at, len, number);
    *at += len;
}

static uint64_t take(const uint8_t **at, size_t len)
{
    *at += len;
    return tauec_pla_load(*at - len, len);
}

void tauec_pla_fields_write(uint8_t out[TAUEC_PLA_FIELDS_BYTES], const tauec_pla_fields *fields)
{
    put(&out, 1, VERSION);
    put(&out, 8, fields->authority);
    put(&out, 2, fields->source_check);
    put(&out, 5, fields->not_before);
    put(&out, 5, fields->not_after);
    put(&out, 8, fields->timestamp);
    put(&out, 8, fields->sequence);
}

bool tauec_pla_fields_read(tauec_pla_fields *fields, const uint8_t *data, size_t len)
{
    if (len < TAUEC_PLA_FIELDS_BYTES || take(&data, 1) != VERSION)
        return false;
    fields->authority = take(&data, 8);
    fields->source_check = (uint16_t)take(&data, 2);
    fields->not_before = take(&data, 5);
    fields->not_after = take(&data, 5);
    fields->timestamp = take(&data, 8);
    fields->sequence = take(&data, 8);
    return true;
}

bool tauec_pla_fields_in_period(const tauec_pla_fields *fields)
{
    const uint64_t second = fields->timestamp / TAUEC_PLA_SECOND;

    return second >= fields->not_before && second <= fields->not_after;
}

tauec_status tauec_pla_authority_id(uint64_t *id, const tauec_authority *authority)
{
    const tauec_span pieces[] = {TAUEC_LABEL("tauec-pla-v1 authority"),
                                 {authority->w.encoded, authority->w.encoded_len}};
    uint8_t digest[EVP_MAX_MD_SIZE];
    const tauec_hash *sha256;
    tauec_hasher hasher = {0};

    TAUEC_TRY(tauec_fetch_hash(&authority->domain->ctx->platform, &sha256, NULL));
    tauec_hasher_start(&hasher, sha256);
    tauec_hasher_add_all(&hasher, pieces, TAUEC_COUNT(pieces));

    tauec_status status = tauec_hasher_finish(&hasher, digest);

    tauec_hasher_release(&hasher);
    if (status == TAUEC_OK)
        *id = tauec_pla_load(digest, sizeof *id);
    return status;
}

uint16_t tauec_pla_source_check(const uint8_t address[TAUEC_PLA_ADDRESS_BYTES])
{
    uint64_t residue = 0;

    for (size_t at = 0; at < TAUEC_PLA_ADDRESS_BYTES; at += 4)
        residue = (residue << 32 | tauec_pla_load(address + at, 4)) % SOURCE_MODULUS;
    return (uint16_t)residue;
}
