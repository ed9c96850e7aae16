/* Counting what became of packets, and printing the counts. */
#ifndef TAUEC_CLI_PLA_TALLY_H
#define TAUEC_CLI_PLA_TALLY_H

#include <stdatomic.h>
#include <stdio.h>
#include <tauec/status.h>

/* In the order of printing. */
typedef enum {
    CLI_PLA_SIGNED,
    CLI_PLA_ACCEPTED,
    CLI_PLA_DUPLICATE,
    CLI_PLA_LINK_CONTROL,
    CLI_PLA_ICMP_ERROR,
    CLI_PLA_NOT_IPV6,
    CLI_PLA_OTHER_SOURCE,
    CLI_PLA_ALREADY_SIGNED,

    CLI_PLA_FIRST_REFUSAL,
    CLI_PLA_UNSIGNED = CLI_PLA_FIRST_REFUSAL,
    CLI_PLA_MALFORMED,
    CLI_PLA_ROUTING_HEADER,
    CLI_PLA_UNKNOWN_AUTHORITY,
    CLI_PLA_REVOKED,
    CLI_PLA_EXPIRED,
    CLI_PLA_WRONG_SOURCE,
    CLI_PLA_STALE,
    CLI_PLA_REPLAYED,
    CLI_PLA_BAD_SIGNATURE,
    CLI_PLA_OVERLOAD,
    CLI_PLA_TOO_LONG,
    CLI_PLA_LOST,

    CLI_PLA_FAILED /* not counted: an internal error, which ends the command */
} cli_pla_outcome;

#define CLI_PLA_ROW(name) (1U << CLI_PLA_##name)

/* The outcomes that signing can have, and those of checking, as bit sets. */
#define CLI_PLA_SIGNING_ROWS                                                                       \
    (CLI_PLA_ROW(SIGNED) | CLI_PLA_ROW(OTHER_SOURCE) | CLI_PLA_ROW(ALREADY_SIGNED) |               \
     CLI_PLA_ROW(MALFORMED) | CLI_PLA_ROW(ROUTING_HEADER) | CLI_PLA_ROW(EXPIRED) |                 \
     CLI_PLA_ROW(TOO_LONG))
#define CLI_PLA_CHECKING_ROWS                                                                      \
    (CLI_PLA_ROW(ACCEPTED) | CLI_PLA_ROW(LINK_CONTROL) | CLI_PLA_ROW(ICMP_ERROR) |                 \
     CLI_PLA_ROW(REVOKED) | CLI_PLA_ROW(UNSIGNED) | CLI_PLA_ROW(MALFORMED) |                       \
     CLI_PLA_ROW(ROUTING_HEADER) | CLI_PLA_ROW(UNKNOWN_AUTHORITY) | CLI_PLA_ROW(EXPIRED) |         \
     CLI_PLA_ROW(WRONG_SOURCE) | CLI_PLA_ROW(STALE) | CLI_PLA_ROW(REPLAYED) |                      \
     CLI_PLA_ROW(BAD_SIGNATURE) | CLI_PLA_ROW(OVERLOAD))

/* Threads may share it. */
typedef struct {
    unsigned rows; /* those to print */
    bool json;
    _Atomic uint64_t counts[CLI_PLA_FAILED];
} cli_pla_tally;

cli_pla_outcome cli_pla_signing_outcome(tauec_status status);
cli_pla_outcome cli_pla_checking_outcome(tauec_status verdict);

const char *cli_pla_outcome_name(cli_pla_outcome outcome);

uint64_t cli_pla_refused(const cli_pla_tally *tally);

/* Prints and flushes. */
void cli_pla_print_tally(FILE *stream, const cli_pla_tally *tally);

#endif
