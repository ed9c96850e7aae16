/* Tables for the public keys that keep returning, found by the key's value.
 *
 * A key gets its table after it has been verified without one for five times as long as the table
 * takes to fill. So even if no table is ever used, filling them adds a fifth to the time at most.
 * When the budget is spent, a table gives way only to a key that has done all that since the table
 * was last used.
 *
 * There are no locks, and no thread waits for another. A forked child keeps the tables. What its
 * parent's other threads were using or filling at that moment stays charged to its budget. */
#ifndef TAUEC_API_KEY_TABLES_H
#define TAUEC_API_KEY_TABLES_H

#include <stdatomic.h>
#include <tauec/status.h>

#include "curve/group.h"

/* It starts zeroed, which is a budget of zero. */
typedef struct {
    atomic_size_t budget, used;
    _Atomic(struct tauec_key_index *) index; /* made on first use */
} tauec_key_tables;

/* A table that cannot be evicted until it is unpinned, or none. */
typedef struct {
    const tauec_table *table;
    unsigned slot;
} tauec_key_pin;

/* What a verification without a table counts for. In lanes it takes about half the time. */
enum {
    TAUEC_KEY_USE_IN_LANES = 1,
    TAUEC_KEY_USE_ALONE = 2
};

/* How many verifications, one at a time, earn a key its table. */
unsigned tauec_key_table_threshold(const tauec_group *group);

void tauec_key_tables_set_budget(tauec_key_tables *tables, size_t budget);
void tauec_key_tables_release(tauec_key_tables *tables);

/* Sends for the key's part of the index, so that it is in the cache by the time of the use. */
void tauec_key_tables_prefetch(const tauec_key_tables *tables, const tauec_affine *key);

/* Pins the key's table. If it has none, this counts the use, and may build one. The
 * group has a prime order and outlives the tables, and the key is a finite point of it. */
tauec_key_pin tauec_key_tables_use(tauec_key_tables *tables, const tauec_group *group,
                                   const tauec_affine *key, unsigned weight);
void tauec_key_tables_unpin(tauec_key_tables *tables, tauec_key_pin pin);

/* Builds the key's table now, in place of those that have been idle longest. */
TAUEC_MUST_USE tauec_status tauec_key_tables_build(tauec_key_tables *tables,
                                                   const tauec_group *group,
                                                   const tauec_affine *key);

#endif
