#include "commands/pla/hop/backlog.h"

#include <netinet/ip6.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>
#include <tauec/pla.h>

#include "io/report.h"

/* A sender that the checker knows has a flow for each interface. Anyone can make up any number of
 * other sources, so those of one interface share a few flows. */
#define FLOWS 4096
#define STRANGER_FLOWS 16

#define HASHED_WORDS 5

typedef struct cli_flow {
    cli_waiting *first, *last;
    struct cli_flow *next; /* in the round */
    bool in_round;
} flow;

struct cli_backlog {
    /* By number of arrival, from `oldest` to before `end`. NULL where none waits. */
    cli_waiting *ring[CLI_BACKLOG_PACKETS];
    uint64_t oldest, end;
    size_t bytes;

    flow flows[FLOWS], *turn, *last_turn;
    uint64_t multipliers[HASHED_WORDS + 1];
};

cli_backlog *cli_backlog_new(void)
{
    cli_backlog *backlog = cli_allocated(calloc(1, sizeof(*backlog)));

    if (RAND_bytes((uint8_t *)backlog->multipliers, sizeof(backlog->multipliers)) != 1)
        cli_fail("cannot start the hop: the random source failed");
    return backlog;
}

/* Multiply-add-shift (Dietzfelbinger, STACS 1996), so that sources cannot choose to collide. */
static uint32_t hash(const cli_backlog *backlog, const uint32_t words[HASHED_WORDS])
{
    uint64_t sum = backlog->multipliers[HASHED_WORDS];

    for (size_t i = 0; i < HASHED_WORDS; i++)
        sum += backlog->multipliers[i] * words[i];
    return (uint32_t)(sum >> 32);
}

static flow *flow_of(cli_backlog *backlog, const cli_queued *packet, uint64_t sender, uint64_t now)
{
    uint32_t key[HASHED_WORDS] = {packet->interface, (uint32_t)sender, (uint32_t)(sender >> 32)};

    if (sender == 0) {
        uint32_t source[HASHED_WORDS] = {0};
        const uint32_t second = (uint32_t)(now / TAUEC_PLA_SECOND);

        /* The time decides which bits count, so that two strangers soon part again. */
        memcpy(source, packet->data + offsetof(struct ip6_hdr, ip6_src), TAUEC_PLA_ADDRESS_BYTES);
        key[3] = 1 + (hash(backlog, source) >> second % 8 * 4) % STRANGER_FLOWS;
    }
    return &backlog->flows[hash(backlog, key) % FLOWS];
}

static void join_round(cli_backlog *backlog, flow *f)
{
    f->next = NULL;
    f->in_round = true;
    *(backlog->turn == NULL ? &backlog->turn : &backlog->last_turn->next) = f;
    backlog->last_turn = f;
}

static cli_waiting *remove_first(cli_backlog *backlog, flow *f)
{
    cli_waiting *packet = f->first;

    f->first = packet->next;
    backlog->ring[packet->number % CLI_BACKLOG_PACKETS] = NULL;
    backlog->bytes -= packet->len;
    return packet;
}

const cli_waiting *cli_backlog_oldest(cli_backlog *backlog)
{
    for (; backlog->oldest < backlog->end; backlog->oldest++) {
        const cli_waiting *packet = backlog->ring[backlog->oldest % CLI_BACKLOG_PACKETS];

        if (packet != NULL)
            return packet;
    }
    return NULL;
}

/* Sheds the oldest packets until fewer than `span` have arrived since, and no more than `bytes`
 * wait. */
static size_t shed(cli_backlog *backlog, uint64_t span, size_t bytes)
{
    const cli_waiting *oldest;
    size_t count = 0;

    for (; (oldest = cli_backlog_oldest(backlog)) != NULL &&
           (backlog->end - oldest->number >= span || backlog->bytes > bytes);
         count++)
        free(remove_first(backlog, oldest->flow));
    return count;
}

size_t cli_backlog_arrive(cli_backlog *backlog)
{
    const size_t count = shed(backlog, CLI_BACKLOG_PACKETS, CLI_BACKLOG_BYTES);

    backlog->end++;
    return count;
}

bool cli_backlog_hold(cli_backlog *backlog, const cli_queued *packet, uint64_t sender, uint64_t now)
{
    cli_waiting *held = malloc(sizeof(*held) + packet->len);
    flow *f = flow_of(backlog, packet, sender, now);

    if (held == NULL)
        return false;
    *held = (cli_waiting){
        .flow = f, .number = backlog->end - 1, .time = now, .id = packet->id, .len = packet->len};
    memcpy(held->data, packet->data, packet->len);
    backlog->ring[held->number % CLI_BACKLOG_PACKETS] = held;
    backlog->bytes += held->len;
    *(f->first == NULL ? &f->first : &f->last->next) = held;
    f->last = held;
    if (!f->in_round)
        join_round(backlog, f);
    return true;
}

static int by_arrival(const void *a, const void *b)
{
    const cli_waiting *const *first = a, *const *second = b;

    return (*first)->number < (*second)->number ? -1 : 1;
}

size_t cli_backlog_take(cli_backlog *backlog, cli_waiting **packets, size_t room)
{
    size_t count = 0;

    while (count < room && backlog->turn != NULL) {
        flow *f = backlog->turn;

        backlog->turn = f->next;
        f->in_round = false;
        if (f->first != NULL) /* or else all its packets have been shed */
            packets[count++] = remove_first(backlog, f);
        if (f->first != NULL)
            join_round(backlog, f);
    }
    qsort(packets, count, sizeof(cli_waiting *), by_arrival);
    return count;
}

size_t cli_backlog_free(cli_backlog *backlog)
{
    const size_t count = shed(backlog, 0, 0);

    free(backlog);
    return count;
}
