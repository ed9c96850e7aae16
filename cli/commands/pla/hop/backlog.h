/* The packets that wait to be verified, shared fairly among their sources.
 *
 * Sources are hashed to flows, which take turns (stochastic fairness queueing: McKenney, INFOCOM
 * 1990). A light flow is served at once, so the oldest packet belongs to a heavy one, and that is
 * the packet to shed when there is no room. */
#ifndef TAUEC_CLI_PLA_BACKLOG_H
#define TAUEC_CLI_PLA_BACKLOG_H

#include "commands/pla/hop/queue.h"

/* A packet is shed once this many more have arrived, or more than this many bytes wait. */
#define CLI_BACKLOG_PACKETS 8192
#define CLI_BACKLOG_BYTES ((size_t)16 * 1024 * 1024)

typedef struct cli_backlog cli_backlog;

typedef struct cli_waiting {
    struct cli_waiting *next; /* in its flow */
    struct cli_flow *flow;
    uint64_t number; /* in the order of arrival */
    uint64_t time;
    uint32_t id;
    size_t len;
    uint8_t data[];
} cli_waiting;

/* Fails the command if it cannot. */
cli_backlog *cli_backlog_new(void);

/* Returns how many packets were still waiting. */
size_t cli_backlog_free(cli_backlog *backlog);

/* Notes that a packet has arrived, and returns how many were shed to make room. */
size_t cli_backlog_arrive(cli_backlog *backlog);

/* Copies the packet that arrived last. `sender` is from tauec_pla_worth_checking. False if there is
 * no memory. */
bool cli_backlog_hold(cli_backlog *backlog, const cli_queued *packet, uint64_t sender,
                      uint64_t now);

/* Takes up to `room` packets from the flows in turn, and gives them in their order of arrival. The
 * caller frees each. */
size_t cli_backlog_take(cli_backlog *backlog, cli_waiting **packets, size_t room);

/* NULL if none waits. */
const cli_waiting *cli_backlog_oldest(cli_backlog *backlog);

#endif
