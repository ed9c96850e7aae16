/* The inside of a checker, and the two steps that surround a packet's verification. */
#ifndef TAUEC_PLA_CHECKER_H
#define TAUEC_PLA_CHECKER_H

#include <pthread.h>
#include <tauec/pla.h>

#include "pla/replay.h"
#include "pla/trust.h"

struct tauec_pla_checker {
    tauec_ctx *ctx;
    tauec_pla_trust trust;
    uint64_t window;
    uint8_t option_type;

    pthread_mutex_t lock; /* for `replay` */
    tauec_pla_replay replay;
};

/* The ICNR verification that a packet asks for, but for its message. */
typedef struct {
    const tauec_authority *authority;
    const uint8_t *compact, *sig; /* in the packet */
    size_t compact_len, sig_len;
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES];
} tauec_pla_parsed_option;

/* A packet on its way to its verdict, which stays TAUEC_OK until something refuses it. */
typedef struct {
    tauec_status verdict;
    tauec_pla_replay_record record;
} tauec_pla_pending_packet;

/* Makes every check that needs neither arithmetic nor memory of other packets. If they pass, it
 * sets the option and the record, and writes the len signed bytes to `covered` unless that is NULL.
 */
TAUEC_MUST_USE tauec_status tauec_pla_screen(const tauec_pla_checker *checker,
                                             tauec_pla_parsed_option *option,
                                             tauec_pla_replay_record *record, uint8_t *covered,
                                             const uint8_t *packet, size_t len, uint64_t now);

/* Gives screened and verified packets their last verdicts, in order, taking the lock once. */
void tauec_pla_conclude(tauec_pla_checker *checker, tauec_pla_pending_packet *packets,
                        size_t count);

#endif
