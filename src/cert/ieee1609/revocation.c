#include "cert/ieee1609/revocation.h"

#include <stdlib.h>

#include "cert/ieee1609/aes.h"
#include "cert/ieee1609/chain.h"

#define VALUE_BYTES TAUEC_DOT2_LINKAGE_BYTES
#define SEED_BYTES 16
#define AUTHORITY_ID_BYTES 2
#define INDICES_AT_ONCE 32

static int compare(const void *a, const void *b)
{
    return memcmp(a, b, VALUE_BYTES);
}

static tauec_status insert(tauec_dot2_set *set, const uint8_t *value, size_t len)
{
    uint8_t padded[VALUE_BYTES] = {0};

    memcpy(padded, value, len);
    set->sorted = false;
    return tauec_dot2_append(&set->values, padded, sizeof padded);
}

static bool contains(tauec_dot2_set *set, const uint8_t *value, size_t len)
{
    uint8_t padded[VALUE_BYTES] = {0};

    if (set->values.count == 0)
        return false;
    if (!set->sorted)
        qsort(set->values.items, set->values.count, VALUE_BYTES, compare);
    set->sorted = true;
    memcpy(padded, value, len);
    return bsearch(padded, set->values.items, set->values.count, VALUE_BYTES, compare) != NULL;
}

void tauec_dot2_revocations_release(tauec_dot2_revocations *revoked)
{
    for (size_t i = 0; i < TAUEC_COUNT(revoked->periods); i++)
        OPENSSL_free(revoked->periods[i].set.values.items);
    OPENSSL_free(revoked->devices.items);
    OPENSSL_free(revoked->ids.values.items);
}

tauec_status tauec_dot2_revoke_id(tauec_dot2_revocations *revoked, const uint8_t *id)
{
    revoked->edition++;
    return insert(&revoked->ids, id, TAUEC_IEEE1609_ID_BYTES);
}

tauec_status tauec_dot2_revoke_device(tauec_dot2_revocations *revoked,
                                      const tauec_ieee1609_linkage *device)
{
    revoked->edition++;
    return tauec_dot2_append(&revoked->devices, device, sizeof *device);
}

/* Each period's seed is the start of SHA-256(authority id || the last seed || 14 zero bytes). */
static tauec_status evolve(tauec_dot2_hashing *h, uint8_t seed[SEED_BYTES],
                           const uint8_t authority[AUTHORITY_ID_BYTES], unsigned periods)
{
    uint8_t input[32] = {authority[0], authority[1]};
    tauec_dot2_digest digest;

    while (periods-- > 0) {
        memcpy(input + AUTHORITY_ID_BYTES, seed, SEED_BYTES);
        TAUEC_TRY(tauec_dot2_hash(h, &digest, TAUEC_DOT2_SMALL,
                                  (tauec_ieee1609_bytes){input, sizeof input}));
        memcpy(seed, digest.data, SEED_BYTES);
    }
    return TAUEC_OK;
}

/* Each authority's share is Davies-Meyer under its seed, of its id || j in 4 bytes || zeros. The
 * linkage value is the start of the two shares' XOR. */
static tauec_status insert_values(tauec_ctx *ctx, tauec_dot2_set *set,
                                  const tauec_ieee1609_linkage *device, size_t first, size_t count)
{
    uint8_t shares[2][INDICES_AT_ONCE][TAUEC_DOT2_BLOCK] = {0};

    for (size_t side = 0; side < 2; side++) {
        for (size_t j = 0; j < count; j++) {
            memcpy(shares[side][j], device->authority_ids[side], AUTHORITY_ID_BYTES);
            shares[side][j][AUTHORITY_ID_BYTES + 3] = (uint8_t)(first + j);
        }
        TAUEC_TRY(tauec_dot2_davies_meyer(ctx, shares[side], count, device->seeds[side]));
    }
    for (size_t j = 0; j < count; j++) {
        for (size_t i = 0; i < VALUE_BYTES; i++)
            shares[0][j][i] ^= shares[1][j][i];
        TAUEC_TRY(insert(set, shares[0][j], VALUE_BYTES));
    }
    return TAUEC_OK;
}

/* Devices count j from 0 or from 1, so both 0 and jMax are taken. */
static tauec_status insert_device(tauec_dot2_hashing *h, tauec_dot2_period *table,
                                  tauec_ieee1609_linkage device)
{
    const size_t count = (size_t)device.last_index + 1;

    if (table->period < device.first_period || table->period > device.last_period)
        return TAUEC_OK;
    for (size_t side = 0; side < 2; side++)
        TAUEC_TRY(evolve(h, device.seeds[side], device.authority_ids[side],
                         (unsigned)(table->period - device.first_period)));
    for (size_t first = 0; first < count; first += INDICES_AT_ONCE)
        TAUEC_TRY(insert_values(h->ctx, &table->set, &device, first,
                                count - first < INDICES_AT_ONCE ? count - first : INDICES_AT_ONCE));
    return TAUEC_OK;
}

static tauec_status check_linkage(tauec_dot2_revocations *revoked, tauec_dot2_hashing *h,
                                  const tauec_ieee1609_fields *fields)
{
    const tauec_ieee1609_linkage *devices = revoked->devices.items;
    tauec_dot2_period *table =
        &revoked->periods[fields->linkage_period % TAUEC_COUNT(revoked->periods)];

    if (table->period != fields->linkage_period) {
        table->period = fields->linkage_period;
        table->devices = table->set.values.count = 0;
    }
    for (; table->devices < revoked->devices.count; table->devices++)
        TAUEC_TRY(insert_device(h, table, devices[table->devices]));
    return contains(&table->set, fields->id.data, VALUE_BYTES) ? TAUEC_ERR_CERT_REVOKED : TAUEC_OK;
}

static void negate_s(tauec_ieee1609_signature *signature)
{
    const size_t len = signature->len / 2;
    tauec_int s;

    tauec_int_from_bytes(&s, signature->data + len, len);
    tauec_mod_neg(&signature->curve->order, &s, &s);
    tauec_int_to_bytes(signature->data + len, len, &s);
}

/* A holder can give an explicit certificate another hash without its issuer's help: (r, n - s) is
 * as good as (r, s), and an issuer of 384 bits can be named in two ways. So each form is looked up.
 */
static tauec_status check_other_forms(tauec_dot2_set *ids, tauec_dot2_hashing *h,
                                      const tauec_dot2_entry *entry)
{
    const unsigned forms = entry->issuer->digest.len == TAUEC_DOT2_LARGE ? 4 : 2;
    tauec_ieee1609_cert other = entry->cert;
    tauec_dot2_digest digest;

    other.canonical = false;
    for (unsigned form = 1; form < forms; form++) {
        if (form == 2)
            other.issuer_hash_bytes = TAUEC_DOT2_SMALL + TAUEC_DOT2_LARGE - other.issuer_hash_bytes;
        else
            negate_s(&other.signature);
        TAUEC_TRY(tauec_dot2_hash_cert(h, &digest, &other));
        if (contains(ids, tauec_dot2_id(&digest), TAUEC_IEEE1609_ID_BYTES))
            return TAUEC_ERR_CERT_REVOKED;
    }
    return TAUEC_OK;
}

tauec_status tauec_dot2_check_revocation(tauec_dot2_revocations *revoked, tauec_dot2_hashing *h,
                                         uint8_t *fault, tauec_dot2_entry *entry)
{
    for (; entry != NULL; entry = entry->issuer) {
        if (entry->unrevoked_as_of == revoked->edition)
            continue;
        tauec_dot2_name(fault, entry);
        if (contains(&revoked->ids, fault, TAUEC_IEEE1609_ID_BYTES))
            return TAUEC_ERR_CERT_REVOKED;
        if (revoked->ids.values.count > 0 && !entry->cert.implicit && entry->issuer != NULL)
            TAUEC_TRY(check_other_forms(&revoked->ids, h, entry));
        if (entry->cert.fields.id_type == TAUEC_IEEE1609_ID_LINKAGE)
            TAUEC_TRY(check_linkage(revoked, h, &entry->cert.fields));
        entry->unrevoked_as_of = revoked->edition;
    }
    return TAUEC_OK;
}
