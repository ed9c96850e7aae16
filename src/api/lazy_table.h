/* A table that is built once use has repaid its cost, safely from many threads at once. */
#ifndef TAUEC_API_LAZY_TABLE_H
#define TAUEC_API_LAZY_TABLE_H

#include <stdatomic.h>
#include <tauec/status.h>

#include "curve/group.h"

typedef struct {
    const tauec_group *group;
    const tauec_affine *point;
    tauec_table_kind kind;
    atomic_uint uses;
    atomic_long builder; /* the process in which a thread has begun to build it, or 0 */
    _Atomic(tauec_table *) built;
} tauec_lazy_table;

/* The group and the point must outlive the table. */
void tauec_lazy_table_init(tauec_lazy_table *table, const tauec_group *group, tauec_table_kind kind,
                           const tauec_affine *point);
void tauec_lazy_table_release(tauec_lazy_table *table);

/* Counts that many uses, and returns the table or NULL. It never waits: while one thread builds the
 * table, or where memory is short, the others do without. */
const tauec_table *tauec_lazy_table_use_many(tauec_lazy_table *table, unsigned uses);

static inline const tauec_table *tauec_lazy_table_use(tauec_lazy_table *table)
{
    return tauec_lazy_table_use_many(table, 1);
}

/* Builds the table now, unless it exists or the group has no use for it. */
TAUEC_MUST_USE tauec_status tauec_lazy_table_build(tauec_lazy_table *table);

#endif
