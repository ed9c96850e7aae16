/* The hop's backlog under floods, in rounds like a worker's but without a clock or a kernel. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/pla/hop/backlog.h"

#define ROUNDS 100
#define FLOOD_PER_ROUND 2000
#define CHECKS_PER_ROUND 64
#define HONEST 1 /* in a packet's first byte */

typedef struct {
    const char *name;
    uint64_t sender; /* the flood's */
    bool changes_address;
    uint32_t interface; /* the honest sender is on 1 */
    size_t len;
    uint64_t honest_sender;
} scene;

typedef struct {
    cli_backlog *backlog;
    uint32_t arrived, last_taken[2];
    size_t shed, taken[2];
    bool in_order;
} state;

static void offer(state *s, uint8_t kind, uint64_t sender, uint32_t address, uint32_t interface,
                  size_t len)
{
    static uint8_t data[65535];

    data[0] = kind;
    memcpy(data + 20, &address, sizeof(address));
    s->shed += cli_backlog_arrive(s->backlog);

    const cli_queued packet = {
        .id = ++s->arrived, .data = data, .len = len, .interface = interface};

    if (!cli_backlog_hold(s->backlog, &packet, sender, 0))
        abort();
}

static void serve(state *s)
{
    cli_waiting *packets[CHECKS_PER_ROUND];
    const size_t count = cli_backlog_take(s->backlog, packets, CHECKS_PER_ROUND);

    for (size_t i = 0; i < count; i++) {
        const uint8_t kind = packets[i]->data[0];

        s->in_order &= kind != HONEST || packets[i]->id > s->last_taken[HONEST];
        s->last_taken[kind] = packets[i]->id;
        s->taken[kind]++;
        free(packets[i]);
    }
}

/* Whether each honest packet is served in order, and every other one is accounted for. */
static bool is_fair(const scene *flood)
{
    state s = {.backlog = cli_backlog_new(), .in_order = true};
    const size_t per_round = flood->len > 1500 ? FLOOD_PER_ROUND / 10 : FLOOD_PER_ROUND;

    for (size_t round = 0; round < ROUNDS; round++) {
        offer(&s, HONEST, flood->honest_sender, 0, 1, 100);
        offer(&s, HONEST, flood->honest_sender, 0, 1, 100);
        for (size_t i = 0; i < per_round; i++)
            offer(&s, !HONEST, flood->sender, flood->changes_address ? s.arrived : 1,
                  flood->interface, flood->len);
        serve(&s);
    }

    const size_t left = cli_backlog_free(s.backlog);

    return s.in_order && s.taken[HONEST] == (size_t)2 * ROUNDS &&
           s.taken[0] + s.taken[1] == (size_t)CHECKS_PER_ROUND * ROUNDS &&
           s.taken[0] + s.taken[1] + s.shed + left == s.arrived && left <= CLI_BACKLOG_PACKETS &&
           left * flood->len <= CLI_BACKLOG_BYTES;
}

int main(void)
{
    static const scene scenes[] = {
        {"a known sender against another", 7, false, 1, 100, 9},
        {"a known sender against a new one", 7, false, 1, 100, 0},
        {"ever new addresses", 0, true, 1, 100, 9},
        {"ever new addresses against a new sender elsewhere", 0, true, 2, 100, 0},
        {"the victim's own name from elsewhere", 9, false, 2, 100, 9},
        {"the longest packets", 7, false, 1, 65535, 9},
    };
    int failures = 0;

    /* A random hash makes two flows collide in one run of 256 at worst, so a scene gets three. */
    for (const scene *s = scenes; s < scenes + sizeof(scenes) / sizeof(*scenes); s++) {
        bool fair = false;

        for (int run = 0; run < 3 && !fair; run++)
            fair = is_fair(s);
        printf("%s: %s\n", fair ? "fair" : "FAILED", s->name);
        failures += !fair;
    }
    return failures;
}
