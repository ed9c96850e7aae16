#include "commands/pla/capture/pcapng.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BLOCK_BYTES (16 * 1024 * 1024) /* as in libpcap */
#define MAX_INTERFACES 65536
#define BYTE_ORDER_MAGIC 0x1a2b3c4d

/* Types of block. */
enum {
    SECTION = 0x0a0d0d0a,
    INTERFACE = 1,
    OLD_PACKET = 2,
    SIMPLE_PACKET = 3,
    ENHANCED_PACKET = 6
};

/* Codes of options. */
enum {
    END_OF_OPTIONS = 0,
    PACKET_FLAGS = 2,
    IF_TSRESOL = 9,
    IF_FCSLEN = 13,
    IF_TSOFFSET = 14
};

/* The lengths of the fixed parts of bodies. */
enum {
    SECTION_BYTES = 16,
    INTERFACE_BYTES = 8,
    SIMPLE_PACKET_BYTES = 4,
    PACKET_BYTES = 20
};

typedef struct cli_pcapng_interface {
    int link_type;
    bool has_fcs;
    size_t snapshot_len;
    uint64_t base, ticks_per_second; /* the second is a power of the first */
    uint64_t offset;                 /* in seconds, in two's complement */
} interface;

static bool damaged(cli_pcapng *file, const char *damage)
{
    file->damage = damage;
    return false;
}

static uint64_t load(const cli_pcapng *file, const uint8_t *data, size_t len)
{
    uint64_t number = 0;

    for (size_t i = 0; i < len; i++)
        number = number << 8 | data[file->big_endian ? i : len - 1 - i];
    return number;
}

static size_t padded(size_t len)
{
    return (len + 3) / 4 * 4;
}

/* The number of `len` bytes in the option with this code, among those from `at` on. */
static uint64_t option(const cli_pcapng *file, size_t at, unsigned code, size_t len,
                       uint64_t absent)
{
    while (at + 4 + len <= file->len && load(file, file->body + at, 2) != END_OF_OPTIONS) {
        const size_t stated_len = (size_t)load(file, file->body + at + 2, 2);

        if (load(file, file->body + at, 2) == code && stated_len == len)
            return load(file, file->body + at + 4, len);
        at += 4 + padded(stated_len);
    }
    return absent;
}

static bool cut_short(cli_pcapng *file)
{
    return damaged(file, ferror(file->stream) ? strerror(errno) : "the file ends inside a block");
}

/* A block is its type, its length, its body and its length again. The four bytes after the first
 * length are read with it, because in a section's header they give the byte order. */
static bool read_block(cli_pcapng *file)
{
    uint8_t start[12];
    const size_t got = fread(start, 1, sizeof(start), file->stream);

    if (got < sizeof(start))
        return (got > 0 || ferror(file->stream)) && cut_short(file);
    file->type = (uint32_t)load(file, start, 4);
    if (file->type == SECTION)
        file->big_endian = start[8] == BYTE_ORDER_MAGIC >> 24;

    const size_t len = (size_t)load(file, start + 4, 4);

    if (len < sizeof(start) || len % 4 != 0 || len > MAX_BLOCK_BYTES)
        return damaged(file, "a block has an impossible length");
    if (len > file->room) {
        free(file->body);
        file->room = (file->body = malloc(len)) != NULL ? len : 0;
    }
    if (file->body == NULL)
        return damaged(file, "out of memory");
    file->len = len - sizeof(start);
    memcpy(file->body, start + 8, 4);
    if (fread(file->body + 4, 1, file->len, file->stream) < file->len)
        return cut_short(file);
    return load(file, file->body + file->len, 4) == len ||
           damaged(file, "the two lengths of a block differ");
}

static bool begin_section(cli_pcapng *file)
{
    if (file->len < SECTION_BYTES || load(file, file->body, 4) != BYTE_ORDER_MAGIC)
        return damaged(file, "a section's header is broken");
    file->interface_count = 0;
    return load(file, file->body + 4, 2) == 1 || damaged(file, "a section has an unknown version");
}

static bool add_interface(cli_pcapng *file)
{
    if (file->len < INTERFACE_BYTES)
        return damaged(file, "an interface's description is too short");
    if (file->interface_count == MAX_INTERFACES)
        return damaged(file, "a section has more than 65536 interfaces");

    /* The draft gives the FCS's length in bits, and its example gives it in bytes. */
    const uint64_t fcs_len = option(file, INTERFACE_BYTES, IF_FCSLEN, 1, 0);
    const uint64_t resolution = option(file, INTERFACE_BYTES, IF_TSRESOL, 1, 6);
    interface added = {
        .link_type = (int)load(file, file->body, 2),
        .has_fcs = fcs_len == CLI_FCS_BYTES || fcs_len == 8 * (uint64_t)CLI_FCS_BYTES,
        .snapshot_len = (size_t)load(file, file->body + 4, 4),
        .base = resolution & 0x80 ? 2 : 10,
        .ticks_per_second = 1,
        .offset = option(file, INTERFACE_BYTES, IF_TSOFFSET, 8, 0),
    };

    for (uint64_t digits = resolution & 0x7f; digits > 0; digits--) {
        if (added.ticks_per_second > UINT64_MAX / added.base)
            return damaged(file, "an interface's clock has an impossible resolution");
        added.ticks_per_second *= added.base;
    }

    interface *all = realloc(file->interfaces, (file->interface_count + 1) * sizeof(*all));

    if (all == NULL)
        return damaged(file, "out of memory");
    all[file->interface_count++] = added;
    file->interfaces = all;
    return true;
}

static uint64_t time_of(const interface *seen_on, uint64_t ticks)
{
    uint64_t unit = seen_on->ticks_per_second, fraction = ticks % unit;
    const uint64_t seconds = ticks / unit + seen_on->offset;

    for (; unit > UINT64_MAX / TAUEC_PLA_SECOND; unit /= seen_on->base)
        fraction /= seen_on->base;
    return cli_frame_time(seconds, fraction * TAUEC_PLA_SECOND / unit);
}

/* Starts a frame from the interface with this number. NULL if there is none. */
static const interface *begin_frame(cli_pcapng *file, cli_frame *frame, uint64_t number)
{
    if (number >= file->interface_count) {
        file->damage = "a frame is from an interface that has not been described";
        return NULL;
    }

    const interface *seen_on = &file->interfaces[number];

    *frame = (cli_frame){
        .link_type = seen_on->link_type, .has_fcs = seen_on->has_fcs, .interface = number << 2};
    return seen_on;
}

static bool set_data(cli_pcapng *file, cli_frame *frame, size_t at, size_t len, size_t wire_len)
{
    if (len > file->len - at)
        return damaged(file, "a frame is longer than its block");
    frame->data = file->body + at;
    frame->len = len;
    frame->uncaptured_len = wire_len > len ? wire_len - len : 0;
    return true;
}

/* It has no time, and is from the first interface. */
static bool read_simple_packet(cli_pcapng *file, cli_frame *frame)
{
    const interface *seen_on = begin_frame(file, frame, 0);

    if (seen_on == NULL)
        return false;

    const size_t wire_len = (size_t)load(file, file->body, 4), limit = seen_on->snapshot_len;

    return set_data(file, frame, SIMPLE_PACKET_BYTES,
                    limit > 0 && limit < wire_len ? limit : wire_len, wire_len);
}

/* The old block differs only in the width of its interface's number. */
static bool read_packet(cli_pcapng *file, cli_frame *frame)
{
    const uint8_t *body = file->body;
    const interface *seen_on =
        begin_frame(file, frame, load(file, body, file->type == OLD_PACKET ? 2 : 4));

    if (seen_on == NULL || !set_data(file, frame, PACKET_BYTES, (size_t)load(file, body + 12, 4),
                                     (size_t)load(file, body + 16, 4)))
        return false;

    /* Bits 0 and 1 are the direction, and bits 5 to 8 the FCS's length in bytes. */
    const uint64_t flags = option(file, PACKET_BYTES + padded(frame->len), PACKET_FLAGS, 4, 0);

    frame->interface |= flags & 3;
    frame->has_fcs |= (flags >> 5 & 15) == CLI_FCS_BYTES;
    frame->time = time_of(seen_on, load(file, body + 4, 4) << 32 | load(file, body + 8, 4));
    return true;
}

/* Takes in the current block, and returns whether it gave a frame. */
static bool take_block(cli_pcapng *file, cli_frame *frame)
{
    const bool simple = file->type == SIMPLE_PACKET;

    if (file->type == SECTION)
        begin_section(file);
    if (file->type == INTERFACE)
        add_interface(file);
    if (!simple && file->type != ENHANCED_PACKET && file->type != OLD_PACKET)
        return false;
    if (file->len < (simple ? SIMPLE_PACKET_BYTES : PACKET_BYTES))
        return damaged(file, "a frame's block is too short");
    return simple ? read_simple_packet(file, frame) : read_packet(file, frame);
}

bool cli_pcapng_start(cli_pcapng *file, cli_frame *frame)
{
    while (file->interface_count == 0 && file->damage == NULL && read_block(file))
        take_block(file, frame);
    if (file->interface_count == 0 && file->damage == NULL)
        return damaged(file, "it describes no interface");
    return file->damage == NULL && begin_frame(file, frame, 0) != NULL;
}

bool cli_pcapng_next(cli_pcapng *file, cli_frame *frame)
{
    while (file->damage == NULL && read_block(file))
        if (take_block(file, frame))
            return true;
    return false;
}

void cli_pcapng_release(cli_pcapng *file)
{
    free(file->interfaces);
    free(file->body);
}
