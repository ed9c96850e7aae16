#include "api/call.h"
#include "cert/ieee1609/coer.h"

static void fail(tauec_coer_writer *w, tauec_status status)
{
    if (w->status == TAUEC_OK)
        w->status = status;
}

void tauec_coer_put_require(tauec_coer_writer *w, bool condition)
{
    if (!condition)
        fail(w, TAUEC_ERR_COER);
}

void tauec_coer_put(tauec_coer_writer *w, const uint8_t *data, size_t len)
{
    if (!tauec_readable(data, len))
        fail(w, TAUEC_ERR_ARGUMENT);
    if (len > TAUEC_IEEE1609_MAX_MESSAGE_BYTES - w->len)
        fail(w, TAUEC_ERR_TOO_LARGE);
    if (w->status != TAUEC_OK || len == 0)
        return;
    if (w->out != NULL)
        memcpy(w->out + w->len, data, len);
    if (w->hasher != NULL)
        tauec_hasher_add(w->hasher, data, len);
    w->len += len;
}

void tauec_coer_put_fixed(tauec_coer_writer *w, uint64_t value, size_t len)
{
    uint8_t bytes[sizeof value];

    for (size_t i = sizeof bytes; i-- > 0; value >>= 8)
        bytes[i] = (uint8_t)value;
    tauec_coer_put(w, bytes + sizeof bytes - len, len);
}

static size_t bytes_for(uint64_t value)
{
    size_t len = 1;

    while ((value >>= 8) != 0)
        len++;
    return len;
}

void tauec_coer_put_length(tauec_coer_writer *w, size_t len)
{
    if (len >= 0x80)
        tauec_coer_put_fixed(w, 0x80 + bytes_for(len), 1);
    tauec_coer_put_fixed(w, len, bytes_for(len));
}

void tauec_coer_put_octets(tauec_coer_writer *w, tauec_ieee1609_bytes octets)
{
    tauec_coer_put_length(w, octets.len);
    tauec_coer_put(w, octets.data, octets.len);
}

void tauec_coer_put_unsigned(tauec_coer_writer *w, uint64_t value)
{
    tauec_coer_put_length(w, bytes_for(value));
    tauec_coer_put_fixed(w, value, bytes_for(value));
}

void tauec_coer_put_signed(tauec_coer_writer *w, int64_t value)
{
    const size_t len = bytes_for((uint64_t)(value < 0 ? ~value : value) << 1); /* with the sign */

    tauec_coer_put_length(w, len);
    tauec_coer_put_fixed(w, (uint64_t)value, len);
}

void tauec_coer_put_array(tauec_coer_writer *w, tauec_ieee1609_bytes items, size_t item_bytes)
{
    tauec_coer_put_require(w, items.len % item_bytes == 0);
    tauec_coer_put_unsigned(w, items.len / item_bytes);
    tauec_coer_put(w, items.data, items.len);
}

void tauec_coer_put_tag(tauec_coer_writer *w, unsigned index)
{
    tauec_coer_put_fixed(w, 0x80 + index, 1);
}

void tauec_coer_put_choice(tauec_coer_writer *w, unsigned index, unsigned root, size_t len)
{
    tauec_coer_put_tag(w, index);
    if (index >= root)
        tauec_coer_put_length(w, len);
}

void tauec_coer_put_items(tauec_coer_writer *w, tauec_ieee1609_list list,
                          const tauec_coer_type *type, void *item)
{
    while (list.count > 0 && w->status == TAUEC_OK) {
        if (tauec_coer_next(&list, type, item))
            type->write(w, item);
        else
            fail(w, TAUEC_ERR_ARGUMENT);
    }
}

void tauec_coer_put_list(tauec_coer_writer *w, tauec_ieee1609_list list,
                         const tauec_coer_type *type, void *item)
{
    tauec_coer_put_unsigned(w, list.count);
    tauec_coer_put_items(w, list, type, item);
}
