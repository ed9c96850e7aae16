#include "api/key_tables.h"

#include <openssl/crypto.h>

#include "curve/table.h"
#include "protocol/sec1.h"

/* A key's hash picks a set of slots. Each slot counts the uses of one key, or holds its table. */
#define WAYS 8U
#define SLOTS 8192U
#define NO_SLOT SLOTS

/* How many slots a verification searches for an idle table. */
#define SEARCH_SLOTS 1024U

/* A slot's state is one word: the top of the key's hash, two flags and a count. It is 0 in an empty
 * slot. With READY the slot has a table, and counts the pins on it. With neither flag it counts
 * uses. BUSY stands alone, while one thread puts a table in or takes it out. */
#define TAG UINT64_C(0xffffffff00000000)
#define READY UINT64_C(0x80000000)
#define BUSY UINT64_C(0x40000000)
#define COUNT UINT64_C(0x3fffffff)

/* When keys compete for a slot, a table ranks as this count of uses would. */
#define TABLE_RANK 1024

typedef struct {
    const tauec_group *group;
    tauec_affine key;
    uint8_t table[];
} entry;

typedef struct tauec_key_index {
    _Atomic uint64_t states[SLOTS];
    _Atomic uint32_t stamps[SLOTS]; /* when the table was last used, or else the count began */
    entry *entries[SLOTS];          /* each is read under a pin, and written while BUSY */
    _Atomic uint32_t clock;         /* it ticks for each use of a key that has no table */
    atomic_uint hand;               /* where the next search for an idle table starts */
} key_index;

typedef struct {
    const tauec_group *group;
    const tauec_affine *key;
    uint64_t tag;
    unsigned set; /* its first slot */
} query;

/* Keys that are chosen to collide only keep each other from getting tables. */
static query query_for(const tauec_group *group, const tauec_affine *key)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    const uint64_t hash = (key->x.w[0] * golden_ratio + key->y.w[0]) * golden_ratio;

    return (query){group, key, hash & TAG, (unsigned)(hash >> 16) % (SLOTS / WAYS) * WAYS};
}

static size_t entry_size(const tauec_group *group)
{
    return sizeof(entry) + tauec_narrow_table_size(group);
}

/* NULL if memory is short. */
static key_index *index_of(tauec_key_tables *tables)
{
    key_index *index = tables->index, *made;

    if (index != NULL || (made = OPENSSL_zalloc(sizeof *made)) == NULL)
        return index;
    if (atomic_compare_exchange_strong(&tables->index, &index, made))
        return made;
    OPENSSL_free(made);
    return index;
}

/* Stamps only guide the choice of what to evict, so a race or a wrapped clock does no harm. */

static void stamp(key_index *index, unsigned slot)
{
    atomic_store_explicit(&index->stamps[slot], index->clock, memory_order_relaxed);
}

static uint32_t age_of(const key_index *index, unsigned slot)
{
    const uint32_t then = index->stamps[slot];

    return index->clock - then;
}

/* Evicting */

static bool is_unpinned_table(uint64_t state)
{
    return (state & ~TAG) == READY;
}

/* Makes the slot BUSY, and frees its table if it has one. It fails if the slot is in use. */
static bool seize(tauec_key_tables *tables, unsigned slot)
{
    key_index *index = tables->index;
    uint64_t state = index->states[slot];

    do {
        if ((state & (READY | BUSY)) && !is_unpinned_table(state))
            return false;
    } while (!atomic_compare_exchange_weak(&index->states[slot], &state, BUSY));
    if (state & READY) {
        tables->used -= entry_size(index->entries[slot]->group);
        OPENSSL_free(index->entries[slot]);
    }
    return true;
}

/* Looks at `count` slots for the table that has been idle longest, and at least for `min_age`.
 * Returns whether there was one. It is evicted, unless another thread gets to it first. */
static bool evict_idlest(tauec_key_tables *tables, unsigned count, uint32_t min_age)
{
    key_index *index = tables->index;
    const unsigned first = atomic_fetch_add(&index->hand, count);
    unsigned idlest = NO_SLOT;

    for (unsigned i = 0; i < count; i++) {
        const unsigned slot = (first + i) % SLOTS;

        if (is_unpinned_table(index->states[slot]) && age_of(index, slot) >= min_age) {
            idlest = slot;
            min_age = age_of(index, slot);
        }
    }
    if (idlest != NO_SLOT && seize(tables, idlest))
        index->states[idlest] = 0;
    return idlest != NO_SLOT;
}

/* Tables that are pinned when the budget shrinks go as they are unpinned. */
static void trim(tauec_key_tables *tables)
{
    while (tables->used > tables->budget && evict_idlest(tables, SLOTS, 0))
        continue;
}

/* Charges `size` bytes to the budget, after making room as evict_idlest does. */
static bool reserve(tauec_key_tables *tables, size_t size, unsigned count, uint32_t min_age)
{
    for (;;) {
        const size_t budget = tables->budget;
        size_t used = tables->used;

        if (size > budget)
            return false;
        if (used > budget - size) {
            if (!evict_idlest(tables, count, min_age))
                return false;
        } else if (atomic_compare_exchange_weak(&tables->used, &used, used + size)) {
            return true;
        }
    }
}

/* Finding */

static bool pin_slot(key_index *index, unsigned slot, uint64_t tag)
{
    uint64_t state = index->states[slot];

    while ((state & ~COUNT) == (tag | READY))
        if (atomic_compare_exchange_weak(&index->states[slot], &state, state + 1))
            return true;
    return false;
}

static tauec_key_pin pin_table(key_index *index, const query *q)
{
    for (unsigned slot = q->set; slot < q->set + WAYS; slot++) {
        if (!pin_slot(index, slot, q->tag))
            continue;

        const entry *e = index->entries[slot];

        if (e->group == q->group && tauec_affine_equal(&e->key, q->key)) {
            stamp(index, slot);
            return (tauec_key_pin){(const tauec_table *)e->table, slot};
        }
        index->states[slot]--;
    }
    return (tauec_key_pin){NULL, NO_SLOT};
}

/* Seizes an empty slot of the key's set, or else the one with the fewest uses for its age. */
static unsigned seize_slot_for(tauec_key_tables *tables, const query *q)
{
    const key_index *index = tables->index;
    unsigned worst = q->set;
    uint64_t worst_age = 0, worst_uses = 1;

    for (unsigned slot = q->set; slot < q->set + WAYS; slot++) {
        const uint64_t state = index->states[slot], age = (uint64_t)age_of(index, slot) + 1;
        const uint64_t uses = state & READY ? TABLE_RANK : state & COUNT;
        const bool is_worse = (state != BUSY) & (age * worst_uses > worst_age * uses);

        /* Branches here would mostly be mispredicted. */
        worst ^= (worst ^ slot) * is_worse;
        worst_age ^= (worst_age ^ age) * is_worse;
        worst_uses ^= (worst_uses ^ uses) * is_worse;
    }
    return seize(tables, worst) ? worst : NO_SLOT;
}

/* Counting and building */

unsigned tauec_key_table_threshold(const tauec_group *group)
{
    return 5 * tauec_narrow_table_cost(group);
}

/* Counts a use of a key that has no table. If that completes its count, the count is dropped, and
 * the result is how long it took. Otherwise the result is 0. */
static uint32_t count_use(tauec_key_tables *tables, const query *q, unsigned weight)
{
    const unsigned enough = TAUEC_KEY_USE_ALONE * tauec_key_table_threshold(q->group);
    key_index *index = tables->index;
    unsigned slot;

    index->clock++;
    for (slot = q->set; slot < q->set + WAYS; slot++) {
        uint64_t state = index->states[slot];

        while (state != 0 && (state & ~COUNT) == q->tag) {
            const bool complete = (state & COUNT) + weight >= enough;
            const uint32_t age = age_of(index, slot);

            if (atomic_compare_exchange_weak(&index->states[slot], &state,
                                             complete ? 0 : state + weight))
                return complete ? age : 0;
        }
    }
    if ((slot = seize_slot_for(tables, q)) != NO_SLOT) {
        stamp(index, slot);
        atomic_store_explicit(&index->states[slot], q->tag | weight, memory_order_release);
    }
    return 0;
}

/* Puts the entry in the index, unless another thread has done so for its key meanwhile. */
static bool publish(tauec_key_tables *tables, const query *q, entry *e)
{
    key_index *index = tables->index;
    const tauec_key_pin other = pin_table(index, q);
    const unsigned slot = other.table == NULL ? seize_slot_for(tables, q) : NO_SLOT;

    tauec_key_tables_unpin(tables, other);
    if (slot == NO_SLOT)
        return false;
    index->entries[slot] = e;
    stamp(index, slot);
    index->states[slot] = q->tag | READY;
    return true;
}

/* It makes room as evict_idlest does. No slot is held while the table is filled, so a fork cannot
 * leave the key waiting for a thread that is gone. */
static tauec_status build(tauec_key_tables *tables, const query *q, unsigned count,
                          uint32_t min_age)
{
    const size_t size = entry_size(q->group);

    if (!reserve(tables, size, count, min_age))
        return TAUEC_ERR_TABLE_BUDGET;

    entry *e = OPENSSL_malloc(size);

    if (e == NULL) {
        tables->used -= size;
        return TAUEC_ERR_MEMORY;
    }
    e->group = q->group;
    e->key = *q->key;
    tauec_narrow_table_fill(q->group, (tauec_table *)e->table, q->key);
    if (!publish(tables, q, e)) {
        tables->used -= size;
        OPENSSL_free(e);
    }
    trim(tables);
    return TAUEC_OK;
}

tauec_key_pin tauec_key_tables_use(tauec_key_tables *tables, const tauec_group *group,
                                   const tauec_affine *key, unsigned weight)
{
    key_index *index = tables->budget > 0 ? index_of(tables) : NULL;

    if (index == NULL)
        return (tauec_key_pin){NULL, NO_SLOT};

    const query q = query_for(group, key);
    const tauec_key_pin pin = pin_table(index, &q);
    const uint32_t took = pin.table == NULL ? count_use(tables, &q, weight) : 0;

    return took > 0 && build(tables, &q, SEARCH_SLOTS, took + 1) == TAUEC_OK ? pin_table(index, &q)
                                                                             : pin;
}

void tauec_key_tables_prefetch(const tauec_key_tables *tables, const tauec_affine *key)
{
    const key_index *index = tables->index;
    const unsigned set = query_for(NULL, key).set;

    if (index == NULL)
        return;
    __builtin_prefetch(&index->states[set]);
    __builtin_prefetch(&index->states[set + WAYS - 1]);
    __builtin_prefetch(&index->stamps[set]);
    __builtin_prefetch(&index->stamps[set + WAYS - 1]);
}

void tauec_key_tables_unpin(tauec_key_tables *tables, tauec_key_pin pin)
{
    if (pin.table == NULL)
        return;

    key_index *index = tables->index;

    index->states[pin.slot]--;
    trim(tables);
}

tauec_status tauec_key_tables_build(tauec_key_tables *tables, const tauec_group *group,
                                    const tauec_affine *key)
{
    key_index *index = index_of(tables);

    if (index == NULL)
        return TAUEC_ERR_MEMORY;
    index->clock++;

    const query q = query_for(group, key);
    const tauec_key_pin pin = pin_table(index, &q);

    tauec_key_tables_unpin(tables, pin);
    return pin.table != NULL ? TAUEC_OK : build(tables, &q, SLOTS, 0);
}

void tauec_key_tables_set_budget(tauec_key_tables *tables, size_t budget)
{
    tables->budget = budget;
    trim(tables);
}

void tauec_key_tables_release(tauec_key_tables *tables)
{
    key_index *index = tables->index;

    for (unsigned slot = 0; index != NULL && slot < SLOTS; slot++)
        if (index->states[slot] & READY)
            OPENSSL_free(index->entries[slot]);
    OPENSSL_free(index);
}
