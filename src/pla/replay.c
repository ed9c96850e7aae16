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

/* More blocks than a sender fills while one of its packets waits to be checked. */
#define NEAR_BLOCKS UINT64_C(65536)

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

static position place_of(const tauec_pla_replay_record *record)
{
    return (position){record->timestamp, record->sequence / TAUEC_PLA_BLOCK_PACKETS};
}

static tauec_pla_key block_key(const sender_state *sender, const tauec_pla_replay_record *record)
{
    return (tauec_pla_key){(uintptr_t)sender, place_of(record).number};
}

/* Refuses a packet by what is remembered of its sender. Otherwise *block is its block, or NULL.
 *
 * A number that comes again with a newer timestamp than all in its block is no replay: its sender
 * has begun to count afresh. */
static tauec_status find_block(const tauec_pla_replay *replay, seen_block **block,
                               const sender_state *sender, const tauec_pla_replay_record *record)
{
    const size_t bit = record->sequence % TAUEC_PLA_BLOCK_PACKETS;

    if (is_before(place_of(record), sender->floor))
        return TAUEC_ERR_PACKET_OVERLOAD;
    *block = sender->blocks > 0 ? tauec_pla_table_find(&replay->blocks, block_key(sender, record))
                                : NULL;
    if (*block != NULL && record->timestamp <= (*block)->newest &&
        ((*block)->seen[bit / 64] >> bit % 64 & 1))
        return TAUEC_ERR_PACKET_REPLAYED;
    return TAUEC_OK;
}

static void mark(seen_block *block, const tauec_pla_replay_record *record)
{
    const size_t bit = record->sequence % TAUEC_PLA_BLOCK_PACKETS;

    if (record->timestamp > block->newest)
        block->newest = record->timestamp;
    block->seen[bit / 64] |= UINT64_C(1) << bit % 64;
}

/* Numbers start at random, so a forger who has not seen the sender's packets cannot come close. */
static bool continues(const sender_state *sender, const tauec_pla_replay_record *record)
{
    return sender->blocks > 0 &&
           place_of(record).number - sender->youngest->entry.key.low + NEAR_BLOCKS <
               2 * NEAR_BLOCKS;
}

tauec_status tauec_pla_replay_look_up(const tauec_pla_replay *replay, bool *known,
                                      const tauec_pla_replay_record *record)
{
    const sender_state *sender = tauec_pla_table_find(&replay->senders, record->sender);
    seen_block *block;

    *known = sender != NULL && continues(sender, record);
    if (record->timestamp < replay->horizon)
        return TAUEC_ERR_PACKET_STALE;
    return sender != NULL ? find_block(replay, &block, sender, record) : TAUEC_OK;
}

tauec_status tauec_pla_replay_admit(tauec_pla_replay *replay, const tauec_pla_replay_record *record)
{
    if (record->now > replay->window)
        tauec_pla_replay_raise_horizon(replay, record->now - replay->window);
    if (record->timestamp < replay->horizon)
        return TAUEC_ERR_PACKET_STALE;

    sender_state *sender = find_or_add_sender(replay, record->sender);
    seen_block *block;

    if (sender == NULL)
        return TAUEC_ERR_PACKET_OVERLOAD;
    TAUEC_TRY(find_block(replay, &block, sender, record));
    mark(block != NULL ? block : add_block(replay, sender, block_key(sender, record)), record);
    return TAUEC_OK;
}
