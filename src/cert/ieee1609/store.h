/* A receiver's certificates, found by their HashedId8. */
#ifndef TAUEC_CERT_IEEE1609_STORE_H
#define TAUEC_CERT_IEEE1609_STORE_H

#include "cert/ieee1609/hash.h"

typedef enum {
    TAUEC_DOT2_KEPT,    /* the user gave it */
    TAUEC_DOT2_LEARNT,  /* it is in the chain of a message that was accepted */
    TAUEC_DOT2_PENDING, /* it came with a message that has not been accepted */
    TAUEC_DOT2_STANDINGS,
    TAUEC_DOT2_FORGOTTEN = TAUEC_DOT2_STANDINGS /* it cannot be found, but is still held */
} tauec_dot2_standing;

typedef struct tauec_dot2_entry tauec_dot2_entry;

struct tauec_dot2_entry {
    tauec_dot2_entry *next_in_bucket, *older, *newer;
    tauec_dot2_standing standing;
    size_t holders; /* the store unless it is forgotten, its subjects, and verdicts */
    tauec_dot2_digest digest;

    /* chain.c sets these. An entry is attached once `curve` is set. */
    const tauec_curve *curve;
    tauec_dot2_entry *issuer;   /* which it holds; NULL if it is trusted */
    unsigned issuers;           /* how many there are above it */
    tauec_pubkey *key;          /* an implicit certificate's is extracted only when it pays */
    tauec_ecqv_cert *implicit;  /* what that key is extracted from */
    tauec_authority *authority; /* once it has an implicit subject */
    bool authentic;             /* it is trusted, or a signature has shown it to be its issuer's */
    bool link_allowed, may_sign;

    /* receiver.c and revocation.c set these. */
    size_t batch_slot;        /* 1 + the place of its signature in the current batch, or 0 */
    uint64_t unrevoked_as_of; /* the edition of the revocations that it was last found to pass */

    tauec_ieee1609_cert cert;
    uint8_t encoded[]; /* in canonical form */
};

typedef struct {
    tauec_dot2_entry *oldest, *newest;
    size_t count;
} tauec_dot2_queue;

/* Starts zeroed, apart from `capacity`. */
typedef struct {
    tauec_dot2_entry **buckets;
    size_t bucket_count; /* 0 or a power of two */
    size_t capacity;     /* of learnt entries */
    tauec_dot2_queue queues[TAUEC_DOT2_STANDINGS];
} tauec_dot2_store;

void tauec_dot2_store_release(tauec_dot2_store *store);

/* The entry with this id that was made first, or NULL. */
tauec_dot2_entry *tauec_dot2_find(const tauec_dot2_store *store, const uint8_t *id);

/* Finds the certificate by its whole hash, or else adds it as pending. */
TAUEC_MUST_USE tauec_status tauec_dot2_enter(tauec_dot2_store *store, tauec_dot2_hashing *h,
                                             tauec_dot2_entry **entry,
                                             const tauec_ieee1609_cert *cert);

void tauec_dot2_keep(tauec_dot2_store *store, tauec_dot2_entry *entry);

/* Makes the entry and its issuers the newest that were learnt. */
void tauec_dot2_learn(tauec_dot2_store *store, tauec_dot2_entry *entry);

/* Forgets all that is pending, and the oldest of what was learnt beyond the capacity. */
void tauec_dot2_sweep(tauec_dot2_store *store);

static inline tauec_dot2_entry *tauec_dot2_hold(tauec_dot2_entry *entry)
{
    entry->holders++;
    return entry;
}

/* Frees the entry, which may be NULL, unless something else holds it. */
void tauec_dot2_drop(tauec_dot2_entry *entry);

#endif
