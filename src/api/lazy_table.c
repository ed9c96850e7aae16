#include "api/lazy_table.h"

#include <openssl/crypto.h>
#include <unistd.h>

void tauec_lazy_table_init(tauec_lazy_table *table, const tauec_group *group, tauec_table_kind kind,
                           const tauec_affine *point)
{
    table->group = group;
    table->point = point;
    table->kind = kind;
    atomic_init(&table->uses, 0);
    atomic_init(&table->builder, 0);
    atomic_init(&table->built, NULL);
}

void tauec_lazy_table_release(tauec_lazy_table *table)
{
    OPENSSL_free(atomic_load(&table->built));
}

tauec_status tauec_lazy_table_build(tauec_lazy_table *table)
{
    size_t size = tauec_table_size(table->group, table->kind);

    if (size == 0 || atomic_load(&table->built) != NULL)
        return TAUEC_OK;

    tauec_table *made = OPENSSL_malloc(size), *none = NULL;

    if (made == NULL)
        return TAUEC_ERR_MEMORY;
    tauec_table_fill(table->group, made, table->kind, table->point);
    if (!atomic_compare_exchange_strong(&table->built, &none, made))
        OPENSSL_free(made);
    return TAUEC_OK;
}

const tauec_table *tauec_lazy_table_use_many(tauec_lazy_table *table, unsigned uses)
{
    const tauec_table *built = atomic_load_explicit(&table->built, memory_order_acquire);

    if (built != NULL || tauec_table_size(table->group, table->kind) == 0)
        return built;

    if (atomic_fetch_add_explicit(&table->uses, uses, memory_order_relaxed) + uses <=
        tauec_table_payback(table->group, table->kind))
        return NULL;

    /* The first thread to get here builds it. The marker is the process ID, because a forked child
     * does not inherit a thread that was building, and must start again. */
    long process = getpid();

    if (atomic_exchange(&table->builder, process) == process)
        return NULL;
    if (tauec_lazy_table_build(table) != TAUEC_OK) {
        atomic_store(&table->uses, 0);
        atomic_store(&table->builder, 0);
    }
    return atomic_load(&table->built);
}
