/* A block has one bit for each of a run of sequence numbers, so packets may come in any order, and
 * a sender that restarts merely opens another block. A block lives until its newest timestamp is
 * behind the horizon.
 *
 * A sender that can get no further block gives up its oldest, and its floor rises to cover every
 * packet in that block. So it loses only its own late packets, and no replay gets through. */
#include "pla/replay.h"

#include "api/call.h"

/* Sweeping this often keeps the work for each block constant, and few dead blocks waiting. */
#define SWEEPS_PER_WINDOW 8

/* Its key is its sender's address in memory, and sequence / TAUEC_PLA_BLOCK_PACKETS. */
typedef struct seen_block {
    tauec_pla_entry entry;
    struct seen_block *younger;
    uint64_t newest;
    uint64_t seen[TAUEC_PLA_BLOCK_PACKETS / 64];
} seen_block;

/* A place in a sender's history. The block's number orders packets that share a timestamp. */
typedef struct {
    uint64_t timestamp, number;
} position;

typedef struct tauec_pla_sender {
    tauec_pla_entry entry;
    struct tauec_pla_sender *next;
    seen_block *oldest, *youngest;
    size_t blocks;
    position floor; /* what comes before it may have been forgotten */
} sender_state;

static bool is_before(position a, position b)
{
    return a.timestamp != b.timestamp ? a.timestamp < b.timestamp : a.number < b.number;
}

tauec_status tauec_pla_replay_init(tauec_ctx *ctx, tauec_pla_replay *replay, uint64_t window,
                                   size_t senders)
{
    const size_t blocks = TAUEC_PLA_OWN_BLOCKS * senders + TAUEC_PLA_SPARE_BLOCKS;

    replay->window = window;
    TAUEC_TRY(tauec_pla_table_init(ctx, &replay->senders, senders, sizeof(sender_state)));
    return tauec_pla_table_init(ctx, &replay->blocks, blocks, sizeof(seen_block));
}

void tauec_pla_replay_release(tauec_pla_replay *replay)
{
    tauec_pla_table_release(&replay->senders);
    tauec_pla_table_release(&replay->blocks);
}

/* Frees the block that `link` points to. The caller mends `youngest`. */
static void drop_block(tauec_pla_replay *replay, sender_state *sender, seen_block **link)
{
    seen_block *block = *link;

    *link = block->younger;
    if (sender->blocks-- > TAUEC_PLA_OWN_BLOCKS)
        replay->borrowed--;
    tauec_pla_table_remove(&replay->blocks, &block->entry);
}

static void drop_dead_blocks(tauec_pla_replay *replay, sender_state *sender)
{
    sender->youngest = NULL;
    for (seen_block **link = &sender->oldest; *link != NULL;) {
        if ((*link)->newest < replay->horizon) {
            drop_block(replay, sender, link);
        } else {
            sender->youngest = *link;
            link = &(*link)->younger;
        }
    }
}

static void sweep(tauec_pla_replay *replay)
{
    for (sender_state **link = &replay->first; *link != NULL;) {
        sender_state *sender = *link;

        drop_dead_blocks(replay, sender);
        if (sender->blocks == 0 && sender->floor.timestamp < replay->horizon) {
            *link = sender->next;
            tauec_pla_table_remove(&replay->senders, &sender->entry);
        } else {
            link = &sender->next;
        }
    }
    replay->swept = replay->horizon;
}

void tauec_pla_replay_raise_horizon(tauec_pla_replay *replay, uint64_t horizon)
{
    if (horizon <= replay->horizon)
        return;
    replay->horizon = horizon;
    if (horizon - replay->swept > replay->window / SWEEPS_PER_WINDOW)
        sweep(replay);
}

/* NULL if it is new and there is no room. */
static sender_state *find_or_add_sender(tauec_pla_replay *replay, tauec_pla_key key)
{
    sender_state *sender = tauec_pla_table_find(&replay->senders, key);

    if (sender == NULL && (sender = tauec_pla_table_add(&replay->senders, key)) != NULL) {
        sender->next = replay->first;
        replay->first = sender;
    }
    return sender;
}

static bool may_grow(const tauec_pla_replay *replay, const sender_state *sender)
{
    return sender->blocks < TAUEC_PLA_OWN_BLOCKS ||
           (sender->blocks < TAUEC_PLA_SHARE_BLOCKS && replay->borrowed < TAUEC_PLA_SPARE_BLOCKS);
}

static void give_up_oldest(tauec_pla_replay *replay, sender_state *sender)
{
    const position after = {sender->oldest->newest, sender->oldest->entry.key.low + 1};

    if (is_before(sender->floor, after))
        sender->floor = after;
    drop_block(replay, sender, &sender->oldest);
}

/* The table has room for every sender's own blocks and for the spare ones, so this cannot fail. */
static seen_block *add_block(tauec_pla_replay *replay, sender_state *sender, tauec_pla_key key)
{
    if (!may_grow(replay, sender))
        give_up_oldest(replay, sender);

    seen_block *block = tauec_pla_table_add(&replay->blocks, key);

    *(sender->oldest == NULL ? &sender->oldest : &sender->youngest->younger) = block;
    sender->youngest = block;
    if (++sender->blocks > TAUEC_PLA_OWN_BLOCKS)
        replay->borrowed++;
    return block;
}

/* A number that comes again with a newer timestamp than all in its block is no replay: its sender
 * has begun to count afresh. */
static tauec_status mark(seen_block *block, const tauec_pla_replay_record *record)
{
    uint64_t *word = &block->seen[record->sequence % TAUEC_PLA_BLOCK_PACKETS / 64];
    const uint64_t bit = UINT64_C(1) << record->sequence % 64;

    if (record->timestamp > block->newest)
        block->newest = record->timestamp;
    else if (*word & bit)
        return TAUEC_ERR_PACKET_REPLAYED;
    *word |= bit;
    return TAUEC_OK;
}

tauec_status tauec_pla_replay_admit(tauec_pla_replay *replay, const tauec_pla_replay_record *record)
{
    const position place = {record->timestamp, record->sequence / TAUEC_PLA_BLOCK_PACKETS};

    if (record->now > replay->window)
        tauec_pla_replay_raise_horizon(replay, record->now - replay->window);
    if (record->timestamp < replay->horizon)
        return TAUEC_ERR_PACKET_STALE;

    sender_state *sender = find_or_add_sender(replay, record->sender);

    if (sender == NULL || is_before(place, sender->floor))
        return TAUEC_ERR_PACKET_OVERLOAD;

    const tauec_pla_key key = {(uintptr_t)sender, place.number};
    seen_block *block = sender->blocks > 0 ? tauec_pla_table_find(&replay->blocks, key) : NULL;

    return mark(block != NULL ? block : add_block(replay, sender, key), record);
}
