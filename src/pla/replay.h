/* What a hop remembers of the packets that it accepted. It serves one thread at a time. */
#ifndef TAUEC_PLA_REPLAY_H
#define TAUEC_PLA_REPLAY_H

#include "pla/table.h"

/* Sequence numbers are remembered in blocks. Every sender can have its own few, and borrow more, up
 * to its share, from those that are spare. */
#define TAUEC_PLA_BLOCK_PACKETS 256
#define TAUEC_PLA_OWN_BLOCKS 2
#define TAUEC_PLA_SHARE_BLOCKS 16384
#define TAUEC_PLA_SPARE_BLOCKS 65536

/* What tells a packet from all others, and when it arrived. */
typedef struct {
    tauec_pla_key sender; /* the end of its compact certificate */
    uint64_t timestamp, sequence, now;
} tauec_pla_replay_record;

typedef struct {
    tauec_pla_table senders, blocks;
    struct tauec_pla_sender *first; /* of a list of them all */
    size_t borrowed;                /* of the spare blocks */
    uint64_t window;
    uint64_t horizon; /* earlier timestamps are stale; it only rises */
    uint64_t swept;   /* the horizon when what lay behind it was last freed */
} tauec_pla_replay;

/* It starts as {0}, and must be released even on failure. */
TAUEC_MUST_USE tauec_status tauec_pla_replay_init(tauec_ctx *ctx, tauec_pla_replay *replay,
                                                  uint64_t window, size_t senders);
void tauec_pla_replay_release(tauec_pla_replay *replay);

void tauec_pla_replay_raise_horizon(tauec_pla_replay *replay, uint64_t horizon);

/* Refuses a packet by what is remembered already, or returns TAUEC_OK. It changes nothing, so the
 * signature need not be good. *known says whether it continues its sender's count. */
TAUEC_MUST_USE tauec_status tauec_pla_replay_look_up(const tauec_pla_replay *replay, bool *known,
                                                     const tauec_pla_replay_record *record);

/* Remembers a packet whose signature is good, or refuses it with TAUEC_ERR_PACKET_STALE, _REPLAYED
 * or _OVERLOAD. It never returns TAUEC_OK twice for one sender, timestamp and sequence number. */
TAUEC_MUST_USE tauec_status tauec_pla_replay_admit(tauec_pla_replay *replay,
                                                   const tauec_pla_replay_record *record);

#endif
