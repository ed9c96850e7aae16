#include "pla/table.h"

#include <openssl/crypto.h>

#include "api/context.h"

tauec_status tauec_pla_table_init(tauec_ctx *ctx, tauec_pla_table *table, size_t capacity,
                                  size_t entry_size)
{
    table->entry_size = entry_size;
    table->capacity = capacity;

    /* A full table has one or two entries a bucket. */
    table->bucket_bits = 1;
    while ((uint64_t)2 << table->bucket_bits < capacity)
        table->bucket_bits++;
    table->buckets = OPENSSL_zalloc(sizeof(tauec_pla_entry *) << table->bucket_bits);
    table->untouched = table->pool = OPENSSL_malloc(capacity * entry_size);
    if (table->buckets == NULL || table->pool == NULL)
        return TAUEC_ERR_MEMORY;
    return tauec_random(&ctx->platform, table->multipliers, sizeof table->multipliers, false);
}

void tauec_pla_table_release(tauec_pla_table *table)
{
    OPENSSL_free(table->buckets);
    OPENSSL_free(table->pool);
}

/* Multiply-shift over the key's 32-bit quarters (Dietzfelbinger, STACS 1996). The multipliers are
 * random, so senders cannot choose keys that share a bucket. */
static tauec_pla_entry **bucket(const tauec_pla_table *table, tauec_pla_key key)
{
    const uint64_t *m = table->multipliers;
    const uint64_t sum = m[0] * (key.high >> 32) + m[1] * (uint32_t)key.high +
                         m[2] * (key.low >> 32) + m[3] * (uint32_t)key.low;

    return &table->buckets[sum >> (64 - table->bucket_bits)];
}

void *tauec_pla_table_find(const tauec_pla_table *table, tauec_pla_key key)
{
    tauec_pla_entry *entry = *bucket(table, key);

    while (entry != NULL && (entry->key.high != key.high || entry->key.low != key.low))
        entry = entry->next;
    return entry;
}

void *tauec_pla_table_add(tauec_pla_table *table, tauec_pla_key key)
{
    tauec_pla_entry *entry = table->freed, **head = bucket(table, key);

    if (table->count == table->capacity)
        return NULL;
    if (entry != NULL) {
        table->freed = entry->next;
    } else {
        entry = (tauec_pla_entry *)table->untouched;
        table->untouched += table->entry_size;
    }
    memset(entry, 0, table->entry_size);
    *entry = (tauec_pla_entry){*head, key};
    *head = entry;
    table->count++;
    return entry;
}

void tauec_pla_table_remove(tauec_pla_table *table, tauec_pla_entry *entry)
{
    tauec_pla_entry **link = bucket(table, entry->key);

    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    entry->next = table->freed;
    table->freed = entry;
    table->count--;
}
