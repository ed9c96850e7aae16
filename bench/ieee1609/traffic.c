#include "ieee1609/traffic.h"

#include <tauec/ieee1609.h>

#include "speed/operations/inputs.h"

#define START 694310405
#define NOW ((START + 60) * UINT64_C(1000000))
#define PSID 32
#define PAYLOAD_BYTES 200
#define MOST_BYTES 512

BENCH_KEEPER(keep_receiver, tauec_ieee1609_receiver, tauec_ieee1609_receiver_free)

typedef struct {
    tauec_seckey *key;
    uint8_t encoded[MOST_BYTES];
    tauec_ieee1609_cert cert;
} party;

typedef struct {
    const traffic_kind *kind;
    tauec_ieee1609_receiver *receiver;
    tauec_ieee1609_bytes *messages;
    size_t count, next;
    tauec_ieee1609_verdict verdicts[BENCH_BATCH];
} traffic;

static tauec_ieee1609_fields fields_for(bool authority)
{
    static const tauec_ieee1609_permission permission = {.psid = PSID};
    static const tauec_ieee1609_range range = {.psid = PSID};
    static const tauec_ieee1609_group group = {.ranges = {.items = &range, .count = 1},
                                               .min_chain_length = 1,
                                               .chain_length_range = 1,
                                               .ee_type = TAUEC_IEEE1609_EE_APP};

    return (tauec_ieee1609_fields){.start = START,
                                   .unit = TAUEC_IEEE1609_HOURS,
                                   .duration = 168,
                                   .app_permissions = {.items = &permission, .count = !authority},
                                   .issue_permissions = {.items = &group, .count = authority}};
}

static bool new_key(const bench_setup *setup, tauec_seckey **key)
{
    return tauec_seckey_generate(setup->ctx, key, setup->curve) == TAUEC_OK &&
           bench_keep_seckey(setup->arena, *key);
}

/* A root is its own issuer. */
static bool certify(const bench_setup *setup, party *subject, const party *issuer, bool authority)
{
    const tauec_ieee1609_fields fields = fields_for(authority);
    size_t len = sizeof subject->encoded;

    return new_key(setup, &subject->key) &&
           tauec_ieee1609_issue_explicit(setup->ctx, subject->encoded, &len, issuer->key,
                                         issuer != subject ? &issuer->cert : NULL,
                                         tauec_seckey_public(subject->key), &fields) == TAUEC_OK &&
           tauec_ieee1609_read_cert(&subject->cert, subject->encoded, len) == TAUEC_OK;
}

static bool certify_implicitly(const bench_setup *setup, party *subject, const party *issuer,
                               tauec_ieee1609_receiver *chain)
{
    const tauec_ieee1609_fields fields = fields_for(false);
    uint8_t r[TAUEC_IEEE1609_R_BYTES];
    size_t len = sizeof subject->encoded;
    tauec_seckey *secret;

    return new_key(setup, &secret) &&
           tauec_ieee1609_issue_implicit(setup->ctx, subject->encoded, &len, r, issuer->key,
                                         &issuer->cert, tauec_seckey_public(secret),
                                         &fields) == TAUEC_OK &&
           tauec_ieee1609_read_cert(&subject->cert, subject->encoded, len) == TAUEC_OK &&
           tauec_ieee1609_accept(chain, &subject->key, NULL, secret, &subject->cert, r, sizeof r) ==
               TAUEC_OK &&
           bench_keep_seckey(setup->arena, subject->key);
}

static bool send(const bench_setup *setup, tauec_ieee1609_bytes *message, const party *sender,
                 unsigned round)
{
    const tauec_ieee1609_header header = {
        .psid = PSID, .has_generation_time = true, .generation_time = NOW - round};
    const uint8_t text[PAYLOAD_BYTES] = {0};
    uint8_t *out = bench_alloc(setup->arena, MOST_BYTES);

    *message = (tauec_ieee1609_bytes){out, MOST_BYTES};
    return tauec_ieee1609_sign(
               setup->ctx, out, &message->len, sender->key, &sender->cert,
               round == 0 ? TAUEC_IEEE1609_SIGNER_CERT : TAUEC_IEEE1609_SIGNER_DIGEST, &header,
               &(tauec_ieee1609_payload){.data = {text, sizeof text}}) == TAUEC_OK;
}

/* The timed call takes the next burst, and starts again after the last. A receiver keeps nothing
 * of a message but its signer, so a repeated message costs what a new one does. */
static bool receive(void *state, size_t i)
{
    traffic *t = state;
    const tauec_ieee1609_bytes *burst = t->messages + t->next;

    (void)i;
    t->next = (t->next + t->kind->burst) % t->count;
    return tauec_ieee1609_verify(t->receiver, t->verdicts, burst, t->kind->burst, NOW) == TAUEC_OK;
}

static void *prepare(const bench_setup *setup)
{
    const traffic_kind *kind = setup->detail;
    traffic *t = bench_alloc(setup->arena, sizeof *t);
    party root, ca, sender;

    if (!t)
        return NULL;
    t->kind = kind;
    t->count = (size_t)kind->senders * kind->rounds;
    t->messages = bench_alloc(setup->arena, t->count * sizeof *t->messages);
    if (!t->messages || !certify(setup, &root, &root, true) || !certify(setup, &ca, &root, true) ||
        tauec_ieee1609_receiver_new(setup->ctx, &t->receiver, kind->capacity) != TAUEC_OK ||
        !keep_receiver(setup->arena, t->receiver) ||
        tauec_ieee1609_trust(t->receiver, &root.cert, NULL) != TAUEC_OK ||
        tauec_ieee1609_add_cert(t->receiver, &ca.cert) != TAUEC_OK)
        return NULL;

    for (size_t i = 0; i < kind->senders; i++) {
        if (!(kind->implicit ? certify_implicitly(setup, &sender, &ca, t->receiver)
                             : certify(setup, &sender, &ca, false)))
            return NULL;
        for (unsigned round = 0; round < kind->rounds; round++)
            if (!send(setup, &t->messages[(size_t)round * kind->senders + i], &sender, round))
                return NULL;
    }
    return t;
}

bench_task traffic_task(const traffic_kind *kind)
{
    return (bench_task){prepare, receive, .per_call = kind->burst};
}
