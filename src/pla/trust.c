#include "pla/trust.h"

#include <openssl/crypto.h>

#include "api/call.h"
#include "pla/bytes.h"
#include "pla/option.h"

/* Both are powers of two. */
#define FIRST_REVOCATIONS 64
#define FILTER_BYTES_PER_ENTRY 2

void tauec_pla_trust_release(tauec_pla_trust *trust)
{
    for (size_t i = 0; i < trust->authority_count; i++)
        tauec_authority_free(trust->authorities[i].authority);
    OPENSSL_free(trust->authorities);
    tauec_pla_table_release(&trust->revoked);
    OPENSSL_free(trust->filter);
}

tauec_pla_key tauec_pla_sender_key(const uint8_t *compact, size_t compact_len)
{
    const size_t high_len = TAUEC_PLA_SENDER_KEY_BYTES - sizeof(uint64_t);
    const uint8_t *start = compact + compact_len - TAUEC_PLA_SENDER_KEY_BYTES;

    return (tauec_pla_key){tauec_pla_load(start, high_len),
                           tauec_pla_load(start + high_len, sizeof(uint64_t))};
}

const tauec_authority *tauec_pla_trust_find(const tauec_pla_trust *trust, uint64_t id)
{
    for (size_t i = 0; i < trust->authority_count; i++)
        if (trust->authorities[i].id == id)
            return trust->authorities[i].authority;
    return NULL;
}

/* Takes *authority over, and sets it to NULL, unless it is trusted already. */
static tauec_status adopt(tauec_pla_trust *trust, tauec_authority **authority)
{
    uint64_t id;

    TAUEC_TRY(tauec_pla_authority_id(&id, *authority));

    const tauec_authority *known = tauec_pla_trust_find(trust, id);

    if (known != NULL)
        return tauec_pubkey_equal(tauec_authority_key(known), tauec_authority_key(*authority))
                   ? TAUEC_OK
                   : TAUEC_ERR_CERT_AUTHORITY;

    tauec_pla_trusted *authorities =
        OPENSSL_realloc(trust->authorities, (trust->authority_count + 1) * sizeof *authorities);

    if (authorities == NULL)
        return TAUEC_ERR_MEMORY;
    authorities[trust->authority_count++] = (tauec_pla_trusted){id, *authority};
    trust->authorities = authorities;
    *authority = NULL;
    return TAUEC_OK;
}

tauec_status tauec_pla_trust_add(tauec_ctx *ctx, tauec_pla_trust *trust, const tauec_pubkey *key)
{
    tauec_authority *made;

    TAUEC_TRY(tauec_authority_new(ctx, &made, key));

    tauec_status status = adopt(trust, &made);

    tauec_authority_free(made);
    return status;
}

/* A key is as good as a hash of itself. */
static size_t filter_bit(const tauec_pla_trust *trust, tauec_pla_key sender)
{
    return (size_t)sender.low & (trust->revoked.capacity * FILTER_BYTES_PER_ENTRY * 8 - 1);
}

/* The table has room. */
static void insert(tauec_pla_trust *trust, tauec_pla_key sender)
{
    const size_t bit = filter_bit(trust, sender);

    trust->filter[bit / 8] |= (uint8_t)(1U << bit % 8);
    tauec_pla_table_add(&trust->revoked, sender);
}

/* Doubles a full table. Nothing is ever removed from it, so its pool has no gaps. */
static tauec_status grow(tauec_ctx *ctx, tauec_pla_trust *trust)
{
    const tauec_pla_entry *entries = (const tauec_pla_entry *)trust->revoked.pool;
    const size_t count = trust->revoked.count, capacity = count > 0 ? 2 * count : FIRST_REVOCATIONS;
    tauec_pla_trust spare = {0};
    tauec_status status = TAUEC_ERR_MEMORY;

    if (capacity <= UINT32_MAX / sizeof *entries &&
        (spare.filter = OPENSSL_zalloc(capacity * FILTER_BYTES_PER_ENTRY)) != NULL)
        status = tauec_pla_table_init(ctx, &spare.revoked, capacity, sizeof *entries);
    if (status == TAUEC_OK) {
        const tauec_pla_trust old = {.revoked = trust->revoked, .filter = trust->filter};

        trust->revoked = spare.revoked;
        trust->filter = spare.filter;
        spare = old;
        for (size_t i = 0; i < count; i++)
            insert(trust, entries[i].key);
    }
    tauec_pla_trust_release(&spare);
    return status;
}

tauec_status tauec_pla_trust_revoke(tauec_ctx *ctx, tauec_pla_trust *trust, tauec_pla_key sender)
{
    if (tauec_pla_trust_is_revoked(trust, sender))
        return TAUEC_OK;
    if (trust->revoked.count == trust->revoked.capacity)
        TAUEC_TRY(grow(ctx, trust));
    insert(trust, sender);
    return TAUEC_OK;
}

bool tauec_pla_trust_is_revoked(const tauec_pla_trust *trust, tauec_pla_key sender)
{
    const size_t bit = filter_bit(trust, sender);

    return trust->filter != NULL && (trust->filter[bit / 8] >> bit % 8 & 1) &&
           tauec_pla_table_find(&trust->revoked, sender) != NULL;
}
