/* The replay state at its limits, which signed packets would take minutes to reach. */
#include "harness.h"
#include "pla/replay.h"

#define WINDOW TAUEC_PLA_DEFAULT_WINDOW
#define NOW (1000 * TAUEC_PLA_SECOND)

static tauec_pla_replay replay;

static void start(size_t senders)
{
    tauec_pla_replay_release(&replay);
    replay = (tauec_pla_replay){0};
    CHECK_OK(tauec_pla_replay_init(test_ctx, &replay, WINDOW, senders));
}

static tauec_status admit_at(uint64_t now, uint64_t sender, uint64_t timestamp, uint64_t sequence)
{
    return tauec_pla_replay_admit(
        &replay, &(tauec_pla_replay_record){{0, sender}, timestamp, sequence, now});
}

static tauec_status admit(uint64_t sender, uint64_t timestamp, uint64_t block)
{
    return admit_at(NOW, sender, timestamp, block * TAUEC_PLA_BLOCK_PACKETS);
}

TEST(an_entry_lives_until_its_timestamp_leaves_the_window)
{
    const uint64_t ahead = NOW + WINDOW, last = ahead + WINDOW;

    start(1);
    CHECK_OK(admit_at(NOW, 1, ahead, 0));
    CHECK_STATUS(admit_at(last, 2, last, 0), TAUEC_ERR_PACKET_OVERLOAD);
    CHECK_STATUS(admit_at(last, 1, ahead, 0), TAUEC_ERR_PACKET_REPLAYED);
    CHECK_STATUS(admit_at(last + 1, 1, ahead, 0), TAUEC_ERR_PACKET_STALE);
    CHECK_OK(admit_at(last + WINDOW / 4, 2, last, 0));
    CHECK(replay.senders.count == 1 && replay.blocks.count == 1);
}

TEST(only_a_number_near_its_count_continues_a_sender)
{
    const uint64_t first = UINT64_C(1) << 40, near = 1000000, far = UINT64_C(1) << 30;
    const uint64_t numbers[] = {first + 1, first + near, first - near, first + far, first - far};
    bool known;

    start(1);
    CHECK_OK(admit_at(NOW, 1, NOW, first));
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        const tauec_pla_replay_record record = {{0, 1}, NOW, numbers[i], NOW};

        CHECK_OK(tauec_pla_replay_look_up(&replay, &known, &record));
        CHECK(known == (i < 3));
    }
}

TEST(a_sender_that_counts_from_zero_again_is_not_locked_out)
{
    start(1);
    for (uint64_t i = 0; i < 3000; i++)
        CHECK_OK(admit_at(NOW, 1, NOW + i, i % 1000));
    for (uint64_t i = 0; i < 3000; i++)
        CHECK_STATUS(admit_at(NOW, 1, NOW + i, i % 1000), TAUEC_ERR_PACKET_REPLAYED);
}

TEST(ten_million_packets_with_one_timestamp_fit_in_one_share)
{
    uint64_t sequence = 0;

    start(1);
    while (sequence < 10000000 && admit_at(NOW, 1, NOW, sequence) == TAUEC_OK)
        sequence++;
    CHECK(sequence == 10000000 && replay.blocks.count == TAUEC_PLA_SHARE_BLOCKS);
    for (sequence = 0; sequence < 10000000; sequence += 255)
        CHECK(admit_at(NOW, 1, NOW, sequence) != TAUEC_OK);
}

TEST(greedy_senders_take_nobody_s_own_blocks)
{
    const uint64_t greedy = TAUEC_PLA_SPARE_BLOCKS / TAUEC_PLA_SHARE_BLOCKS + 1, modest = greedy;

    start(greedy + 1);
    for (uint64_t sender = 0; sender < greedy; sender++)
        for (uint64_t block = 0; block < TAUEC_PLA_SHARE_BLOCKS; block++)
            CHECK_OK(admit(sender, NOW + block, block));
    CHECK(replay.borrowed == TAUEC_PLA_SPARE_BLOCKS);

    /* It restarts a hundred times, each time with lower numbers. */
    for (uint64_t run = 0; run < 100; run++)
        CHECK_OK(admit(modest, NOW + run, 100 - run));
    CHECK(replay.blocks.count == replay.blocks.capacity);
    CHECK_STATUS(admit(modest, NOW + 98, 2), TAUEC_ERR_PACKET_REPLAYED);
    CHECK_STATUS(admit(modest, NOW + 97, 3), TAUEC_ERR_PACKET_OVERLOAD);
    CHECK_STATUS(admit(0, NOW, 0), TAUEC_ERR_PACKET_REPLAYED);

    CHECK_OK(admit_at(NOW + 2 * WINDOW, modest + 1, NOW + 2 * WINDOW, 0));
    CHECK(replay.borrowed == 0 && replay.blocks.count == 1);
}

/* A small world, so that senders, times and numbers all recur, with a clock that jitters. */
TEST(nothing_is_admitted_twice_whatever_comes)
{
    enum {
        SENDERS = 5,
        TICKS = 400,
        NUMBERS = 12,
        TICKS_PER_WINDOW = 8
    };
    static bool admitted[SENDERS][TICKS + 32][NUMBERS];
    const uint64_t tick = WINDOW / TICKS_PER_WINDOW;
    size_t count = 0;

    start(SENDERS - 1);
    replay.borrowed = TAUEC_PLA_SPARE_BLOCKS - 3;
    for (size_t step = 0; step < 100 * TICKS; step++) {
        uint8_t dice[4];

        test_random_bytes(dice, sizeof dice);

        const size_t now = TICKS_PER_WINDOW + step / 100 + dice[0] % 4;
        const size_t time = now - TICKS_PER_WINDOW + dice[1] % (2 * TICKS_PER_WINDOW + 1);
        const size_t sender = (dice[2] % 3 + step / 3000) % SENDERS, number = dice[3] % NUMBERS;

        if (admit_at(now * tick, sender, time * tick, 100 * number) == TAUEC_OK) {
            CHECK(!admitted[sender][time][number]);
            admitted[sender][time][number] = true;
            count++;
        }
    }
    CHECK(count > TICKS);
}
