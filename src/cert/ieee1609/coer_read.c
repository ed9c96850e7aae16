#include <string.h>

#include "cert/ieee1609/coer.h"

tauec_coer_reader tauec_coer_start(tauec_ieee1609_bytes in)
{
    if (in.data == NULL)
        return (tauec_coer_reader){.status = TAUEC_ERR_TRUNCATED};
    return (tauec_coer_reader){in.data, in.data + in.len, TAUEC_OK};
}

tauec_status tauec_coer_finish(const tauec_coer_reader *r)
{
    return r->status == TAUEC_OK && r->at != r->end ? TAUEC_ERR_TRAILING_BYTES : r->status;
}

void tauec_coer_require(tauec_coer_reader *r, bool condition, tauec_status otherwise)
{
    if (!condition && r->status == TAUEC_OK)
        r->status = otherwise;
}

static size_t left(const tauec_coer_reader *r)
{
    return r->status == TAUEC_OK ? (size_t)(r->end - r->at) : 0;
}

tauec_ieee1609_bytes tauec_coer_since(const tauec_coer_reader *r, const uint8_t *start)
{
    return (tauec_ieee1609_bytes){start, r->status == TAUEC_OK ? (size_t)(r->at - start) : 0};
}

tauec_ieee1609_bytes tauec_coer_take(tauec_coer_reader *r, size_t len)
{
    tauec_coer_require(r, len <= left(r), TAUEC_ERR_TRUNCATED);
    if (r->status != TAUEC_OK)
        return (tauec_ieee1609_bytes){0};
    r->at += len;
    return (tauec_ieee1609_bytes){r->at - len, len};
}

void tauec_coer_copy(tauec_coer_reader *r, uint8_t *out, size_t len)
{
    const tauec_ieee1609_bytes taken = tauec_coer_take(r, len);

    if (taken.data != NULL)
        memcpy(out, taken.data, len);
    else
        memset(out, 0, len);
}

static uint64_t big_endian(uint64_t high, tauec_ieee1609_bytes bytes)
{
    for (size_t i = 0; i < bytes.len; i++)
        high = high << 8 | bytes.data[i];
    return high;
}

uint64_t tauec_coer_fixed(tauec_coer_reader *r, size_t len)
{
    return big_endian(0, tauec_coer_take(r, len));
}

/* A number of one to eight bytes, with no leading zero. */
static uint64_t shortest(tauec_coer_reader *r, tauec_ieee1609_bytes bytes)
{
    tauec_coer_require(r, bytes.len == 1 || (bytes.len > 1 && bytes.data[0] != 0), TAUEC_ERR_COER);
    tauec_coer_require(r, bytes.len <= sizeof(uint64_t), TAUEC_ERR_TOO_LARGE);
    return r->status == TAUEC_OK ? big_endian(0, bytes) : 0;
}

/* One byte below 128, or else 128 plus the number of bytes that hold it (8.6). */
static size_t length(tauec_coer_reader *r)
{
    uint64_t len = tauec_coer_fixed(r, 1);

    if (len >= 0x80) {
        len = shortest(r, tauec_coer_take(r, (size_t)len - 0x80));
        tauec_coer_require(r, len >= 0x80, TAUEC_ERR_COER);
    }
    tauec_coer_require(r, len <= left(r), TAUEC_ERR_TRUNCATED);
    return r->status == TAUEC_OK ? (size_t)len : 0;
}

tauec_ieee1609_bytes tauec_coer_octets(tauec_coer_reader *r, size_t min, size_t max)
{
    const size_t len = length(r);

    tauec_coer_require(r, min <= len && len <= max, TAUEC_ERR_COER);
    return tauec_coer_take(r, len);
}

uint64_t tauec_coer_unsigned(tauec_coer_reader *r)
{
    return shortest(r, tauec_coer_octets(r, 1, SIZE_MAX));
}

int64_t tauec_coer_signed(tauec_coer_reader *r)
{
    const tauec_ieee1609_bytes bytes = tauec_coer_octets(r, 1, SIZE_MAX);

    tauec_coer_require(r, bytes.len <= sizeof(int64_t), TAUEC_ERR_TOO_LARGE);
    if (r->status != TAUEC_OK)
        return 0;
    if (bytes.len > 1) /* the first byte must do more than repeat the second one's sign */
        tauec_coer_require(r, bytes.data[0] != (bytes.data[1] < 0x80 ? 0 : 0xff), TAUEC_ERR_COER);
    return (int64_t)big_endian(bytes.data[0] < 0x80 ? 0 : UINT64_MAX, bytes);
}

size_t tauec_coer_quantity(tauec_coer_reader *r, size_t item_bytes)
{
    const uint64_t count = tauec_coer_unsigned(r);

    tauec_coer_require(r, count <= left(r) && (size_t)count * item_bytes <= left(r),
                       TAUEC_ERR_TRUNCATED);
    return r->status == TAUEC_OK ? (size_t)count : 0;
}

tauec_ieee1609_bytes tauec_coer_array(tauec_coer_reader *r, size_t item_bytes)
{
    return tauec_coer_take(r, item_bytes * tauec_coer_quantity(r, item_bytes));
}

unsigned tauec_coer_enumerated(tauec_coer_reader *r)
{
    const unsigned value = (unsigned)tauec_coer_fixed(r, 1);

    tauec_coer_require(r, value < 0x80, TAUEC_ERR_COER);
    return value;
}

unsigned tauec_coer_preamble(tauec_coer_reader *r, unsigned bits)
{
    const unsigned preamble = (unsigned)tauec_coer_fixed(r, 1);

    tauec_coer_require(r, (preamble & 0xffU >> bits) == 0, TAUEC_ERR_COER);
    return preamble;
}

/* A bit string, whose first byte counts its unused bits, says which additions follow (16.4). */
void tauec_coer_extensions(tauec_coer_reader *r, tauec_ieee1609_bytes *known, size_t count)
{
    const tauec_ieee1609_bytes bitmap = tauec_coer_octets(r, 2, SIZE_MAX);
    bool any = false;

    for (size_t i = 0; i < count; i++)
        known[i] = (tauec_ieee1609_bytes){0};
    if (r->status != TAUEC_OK)
        return;

    const size_t bits = 8 * (bitmap.len - 1), unused = bitmap.data[0];

    tauec_coer_require(r, unused < 8, TAUEC_ERR_COER);
    for (size_t i = 0; i < bits && r->status == TAUEC_OK; i++) {
        if ((bitmap.data[1 + i / 8] & 0x80 >> i % 8) == 0)
            continue;
        tauec_coer_require(r, i < bits - unused, TAUEC_ERR_COER);

        const tauec_ieee1609_bytes addition = tauec_coer_octets(r, 0, SIZE_MAX);

        if (i < count)
            known[i] = addition;
        any = true;
    }
    tauec_coer_require(r, any, TAUEC_ERR_COER);
}

/* Automatic tags are context-specific: 0x80 plus the index, which one byte holds up to 62 (8.7). */
#define MOST_TAGS 63

unsigned tauec_coer_tag(tauec_coer_reader *r, unsigned count)
{
    const unsigned index = (unsigned)tauec_coer_fixed(r, 1) ^ 0x80;

    tauec_coer_require(r, index < count, TAUEC_ERR_COER);
    return r->status == TAUEC_OK ? index : 0;
}

tauec_coer_choice tauec_coer_choose(tauec_coer_reader *r, unsigned root, unsigned known)
{
    tauec_coer_choice choice = {.index = tauec_coer_tag(r, MOST_TAGS)};

    if (choice.index >= known) {
        tauec_coer_octets(r, 0, SIZE_MAX);
        choice.index = known;
    } else if (choice.index >= root) {
        const size_t len = length(r);

        choice.outer_end = r->end;
        r->end = r->at + len;
    }
    return choice;
}

void tauec_coer_end_choice(tauec_coer_reader *r, tauec_coer_choice choice)
{
    if (choice.outer_end != NULL) {
        tauec_coer_require(r, r->at == r->end, TAUEC_ERR_COER);
        r->end = choice.outer_end;
    }
}

tauec_ieee1609_list tauec_coer_items(tauec_coer_reader *r, size_t count,
                                     const tauec_coer_type *type, void *item)
{
    const uint8_t *start = r->at;

    for (size_t i = 0; i < count && r->status == TAUEC_OK; i++)
        type->read(r, item);
    return (tauec_ieee1609_list){.count = count, .encoded = tauec_coer_since(r, start)};
}

tauec_ieee1609_list tauec_coer_list(tauec_coer_reader *r, const tauec_coer_type *type, void *item)
{
    return tauec_coer_items(r, tauec_coer_quantity(r, 1), type, item);
}

bool tauec_coer_next(tauec_ieee1609_list *list, const tauec_coer_type *type, void *item)
{
    if (list->count == 0)
        return false;
    list->count--;
    if (list->items != NULL) {
        memcpy(item, list->items, type->size);
        list->items = (const uint8_t *)list->items + type->size;
        return true;
    }

    tauec_coer_reader r = tauec_coer_start(list->encoded);

    type->read(&r, item);
    list->encoded = (tauec_ieee1609_bytes){r.at, left(&r)};
    return r.status == TAUEC_OK;
}
