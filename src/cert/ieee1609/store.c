/* A hash table with chaining, and a queue for each standing. An id is already a hash. A stranger
 * can choose some of its bits, but only in pending entries, of which a burst has few. */
#include "cert/ieee1609/store.h"

#include "api/key.h"

#define FIRST_BUCKETS 64

static const uint8_t *id_of(const tauec_dot2_entry *entry)
{
    return tauec_dot2_id(&entry->digest);
}

static tauec_dot2_entry **bucket_of(const tauec_dot2_store *store, const uint8_t *id)
{
    size_t hash;

    memcpy(&hash, id, sizeof hash);
    return &store->buckets[hash & (store->bucket_count - 1)];
}

/* The link in the entry's bucket that points to `target`: the entry itself, or NULL for the end. */
static tauec_dot2_entry **link_to(const tauec_dot2_store *store, const tauec_dot2_entry *entry,
                                  const tauec_dot2_entry *target)
{
    tauec_dot2_entry **link = bucket_of(store, id_of(entry));

    while (*link != target)
        link = &(*link)->next_in_bucket;
    return link;
}

static void add_to_bucket(const tauec_dot2_store *store, tauec_dot2_entry *entry)
{
    entry->next_in_bucket = NULL;
    *link_to(store, entry, NULL) = entry;
}

/* Doubles the table once it has as many entries as buckets. */
static tauec_status make_room(tauec_dot2_store *store)
{
    tauec_dot2_entry **const old = store->buckets;
    const size_t old_count = store->bucket_count;
    const size_t count = old_count == 0 ? FIRST_BUCKETS : 2 * old_count;
    size_t entries = 0;

    for (size_t i = 0; i < TAUEC_DOT2_STANDINGS; i++)
        entries += store->queues[i].count;
    if (entries < old_count)
        return TAUEC_OK;

    tauec_dot2_entry **buckets = OPENSSL_zalloc(count * sizeof(tauec_dot2_entry *));

    if (buckets == NULL)
        return TAUEC_ERR_MEMORY;
    store->buckets = buckets;
    store->bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        for (tauec_dot2_entry *entry = old[i], *next; entry != NULL; entry = next) {
            next = entry->next_in_bucket;
            add_to_bucket(store, entry);
        }
    }
    OPENSSL_free(old);
    return TAUEC_OK;
}

static void dequeue(tauec_dot2_queue *queue, const tauec_dot2_entry *entry)
{
    *(entry->older != NULL ? &entry->older->newer : &queue->oldest) = entry->newer;
    *(entry->newer != NULL ? &entry->newer->older : &queue->newest) = entry->older;
    queue->count--;
}

/* Makes the entry the newest of this standing. */
static void move(tauec_dot2_store *store, tauec_dot2_entry *entry, tauec_dot2_standing standing)
{
    tauec_dot2_queue *queue = &store->queues[standing];

    if (entry->standing == TAUEC_DOT2_FORGOTTEN)
        add_to_bucket(store, tauec_dot2_hold(entry));
    else
        dequeue(&store->queues[entry->standing], entry);
    entry->standing = standing;
    entry->older = queue->newest;
    entry->newer = NULL;
    *(queue->newest != NULL ? &queue->newest->newer : &queue->oldest) = entry;
    queue->newest = entry;
    queue->count++;
}

static void shorten(tauec_dot2_store *store, tauec_dot2_standing standing, size_t count)
{
    tauec_dot2_queue *queue = &store->queues[standing];

    for (tauec_dot2_entry *entry = queue->oldest, *next; queue->count > count; entry = next) {
        next = entry->newer;
        dequeue(queue, entry);
        *link_to(store, entry, entry) = entry->next_in_bucket;
        entry->standing = TAUEC_DOT2_FORGOTTEN;
        tauec_dot2_drop(entry);
    }
}

void tauec_dot2_store_release(tauec_dot2_store *store)
{
    for (tauec_dot2_standing standing = 0; standing < TAUEC_DOT2_STANDINGS; standing++)
        shorten(store, standing, 0);
    OPENSSL_free(store->buckets);
}

/* The first entry whose hash ends with these bytes. */
static tauec_dot2_entry *find_ending(const tauec_dot2_store *store, const uint8_t *end, size_t len)
{
    tauec_dot2_entry *entry =
        store->buckets != NULL ? *bucket_of(store, end + len - TAUEC_IEEE1609_ID_BYTES) : NULL;

    while (entry != NULL && (entry->digest.len < len ||
                             memcmp(entry->digest.data + entry->digest.len - len, end, len) != 0))
        entry = entry->next_in_bucket;
    return entry;
}

tauec_dot2_entry *tauec_dot2_find(const tauec_dot2_store *store, const uint8_t *id)
{
    return find_ending(store, id, TAUEC_IEEE1609_ID_BYTES);
}

/* The canonical form keeps one bit of y, so a whole y is checked before it is dropped. */
static tauec_status check_uncompressed(tauec_ctx *ctx, const tauec_ieee1609_point *point)
{
    tauec_pubkey key;

    if (point->data[0] != TAUEC_POINT_UNCOMPRESSED)
        return TAUEC_OK;
    if (point->curve != NULL)
        return tauec_pubkey_init(ctx, &key, point->curve, point->data, point->len);

    /* A reconstruction value does not say which of two curves it is on. */
    const tauec_curve *const curves[] = {tauec_curve_find("P-256"),
                                         tauec_curve_find("brainpoolP256r1")};

    for (size_t i = 0; i < TAUEC_COUNT(curves); i++)
        if (tauec_pubkey_init(ctx, &key, curves[i], point->data, point->len) == TAUEC_OK)
            return TAUEC_OK;
    return TAUEC_ERR_POINT_NOT_ON_CURVE;
}

tauec_status tauec_dot2_enter(tauec_dot2_store *store, tauec_dot2_hashing *h,
                              tauec_dot2_entry **entry, const tauec_ieee1609_cert *cert)
{
    tauec_dot2_digest digest;

    TAUEC_TRY(tauec_dot2_hash_cert(h, &digest, cert));
    TAUEC_TRY(check_uncompressed(h->ctx, &cert->key));
    TAUEC_TRY(check_uncompressed(h->ctx, &cert->fields.encryption_key));
    if ((*entry = find_ending(store, digest.data, digest.len)) != NULL)
        return TAUEC_OK;
    TAUEC_TRY(make_room(store));

    /* The canonical form is never the longer. */
    tauec_dot2_entry *made = OPENSSL_zalloc(sizeof *made + cert->encoded.len);

    if (made == NULL)
        return TAUEC_ERR_MEMORY;

    tauec_coer_writer w = {.out = made->encoded};

    tauec_dot2_write_canonical(&w, cert);

    const tauec_status status = tauec_ieee1609_read_cert(&made->cert, made->encoded, w.len);

    if (status != TAUEC_OK) {
        OPENSSL_free(made);
        return status;
    }
    made->digest = digest;
    made->standing = TAUEC_DOT2_FORGOTTEN;
    move(store, made, TAUEC_DOT2_PENDING);
    *entry = made;
    return TAUEC_OK;
}

void tauec_dot2_keep(tauec_dot2_store *store, tauec_dot2_entry *entry)
{
    move(store, entry, TAUEC_DOT2_KEPT);
}

void tauec_dot2_learn(tauec_dot2_store *store, tauec_dot2_entry *entry)
{
    for (; entry != NULL; entry = entry->issuer)
        if (entry->standing != TAUEC_DOT2_KEPT)
            move(store, entry, TAUEC_DOT2_LEARNT);
}

void tauec_dot2_sweep(tauec_dot2_store *store)
{
    shorten(store, TAUEC_DOT2_PENDING, 0);
    shorten(store, TAUEC_DOT2_LEARNT, store->capacity);
}

void tauec_dot2_drop(tauec_dot2_entry *entry)
{
    while (entry != NULL && --entry->holders == 0) {
        tauec_dot2_entry *issuer = entry->issuer;

        tauec_authority_free(entry->authority);
        tauec_ecqv_cert_free(entry->implicit);
        tauec_pubkey_free(entry->key);
        OPENSSL_free(entry);
        entry = issuer;
    }
}
