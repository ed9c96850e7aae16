/* A hash table of fixed capacity, which never allocates after it is made. */
#ifndef TAUEC_PLA_TABLE_H
#define TAUEC_PLA_TABLE_H

#include <tauec/context.h>

typedef struct {
    uint64_t high, low;
} tauec_pla_key;

/* The first member of whatever is stored. */
typedef struct tauec_pla_entry {
    struct tauec_pla_entry *next;
    tauec_pla_key key;
} tauec_pla_entry;

typedef struct {
    tauec_pla_entry **buckets, *freed;
    uint8_t *pool, *untouched; /* the pool is used from its start, so the rest costs no memory */
    size_t entry_size, count, capacity;
    unsigned bucket_bits;
    uint64_t multipliers[4];
} tauec_pla_table;

/* The table starts as {0}, and must be released even on failure. 0 < capacity < 2^32. */
TAUEC_MUST_USE tauec_status tauec_pla_table_init(tauec_ctx *ctx, tauec_pla_table *table,
                                                 size_t capacity, size_t entry_size);
void tauec_pla_table_release(tauec_pla_table *table);

/* The entry with this key, or NULL. */
void *tauec_pla_table_find(const tauec_pla_table *table, tauec_pla_key key);

/* A zeroed entry for a key that is not yet there, or NULL if the table is full. */
void *tauec_pla_table_add(tauec_pla_table *table, tauec_pla_key key);

void tauec_pla_table_remove(tauec_pla_table *table, tauec_pla_entry *entry);

#endif
