#include "log.h"

#include <sys/mman.h>

/* A difference after this many blocks is still found, by the last hash, but not placed. */
#define KEPT_BLOCKS (1U << 24)

static struct {
    uint64_t last_hash;
    uint32_t hashes[KEPT_BLOCKS];
} * recorded;

static unsigned pauses = 1;
static bool recording;
static uint64_t hash, blocks, previous_place;
static trace_result result;

bool log_open(void)
{
    recorded =
        mmap(NULL, sizeof *recorded, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return recorded != MAP_FAILED;
}

void log_obey(trace_command command)
{
    switch (command) {
    case TRACE_RECORD:
    case TRACE_COMPARE:
        recording = command == TRACE_RECORD;
        hash = blocks = previous_place = 0;
        result = (trace_result){0};
        pauses = 0;
        break;
    case TRACE_PAUSE:
        pauses++;
        break;
    case TRACE_RESUME:
        pauses--;
        break;
    case TRACE_END:
        if (recording)
            recorded->last_hash = hash;
        result.differs |= hash != recorded->last_hash || pauses != 0;
        pauses = 1;
    }
}

const trace_result *log_result(void)
{
    return &result;
}

/* It is one-to-one in each argument, so a single difference is never lost. */
static uint64_t mix(uint64_t state, uint64_t word)
{
    state = (state ^ word) * 0x9e3779b97f4a7c15;
    return state ^ state >> 32;
}

/* The hash that is compared here covers the previous block's addresses and where it went next. */
void log_block(uint64_t place, size_t instructions)
{
    if (pauses > 0)
        return;
    hash = mix(hash, place);
    if (blocks < KEPT_BLOCKS && recording) {
        recorded->hashes[blocks] = (uint32_t)hash;
    } else if (blocks < KEPT_BLOCKS && !result.differs &&
               recorded->hashes[blocks] != (uint32_t)hash) {
        result.differs = true;
        result.place = previous_place;
    }
    blocks++;
    previous_place = place;
    result.instructions += instructions;
}

void log_addresses(const uint64_t *addresses, size_t count)
{
    for (size_t i = 0; i < count && pauses == 0; i++)
        hash = mix(hash, addresses[i]);
}
