/* The DER is SEQUENCE { r INTEGER, s INTEGER }. It is handled here because a general codec takes
 * several allocations, which would be a large share of a verification on a small curve. */
#include "protocol/signature.h"

enum {
    TAG_INTEGER = 0x02,
    TAG_SEQUENCE = 0x30,
    LONG_FORM = 0x80,      /* lengths from here on do not fit in the first length byte */
    ONE_LENGTH_BYTE = 0x81 /* no signature needs more */
};

static size_t header_bytes(size_t content_len)
{
    return content_len < LONG_FORM ? 2 : 3;
}

size_t tauec_signature_bytes(const tauec_curve *curve, unsigned flags)
{
    /* An INTEGER has a sign bit. */
    size_t content_len = 2 * (2 + (size_t)curve->order.bits / 8 + 1);

    return flags & TAUEC_SIG_RAW ? 2 * (size_t)curve->order_bytes
                                 : header_bytes(content_len) + content_len;
}

void tauec_signature_low_s(const tauec_curve *curve, tauec_int *low, const tauec_int *s)
{
    tauec_int negated;

    tauec_mod_neg(&curve->order, &negated, s);
    tauec_int_select(low, tauec_int_less(&negated, s), &negated, s);
}

static size_t put_element(uint8_t *out, uint8_t tag, const uint8_t *content, size_t len)
{
    size_t at = 0;

    out[at++] = tag;
    if (len >= LONG_FORM)
        out[at++] = ONE_LENGTH_BYTE;
    out[at++] = (uint8_t)len;
    __builtin_memcpy(out + at, content, len);
    return at + len;
}

static size_t put_integer(uint8_t *out, const tauec_int *value, size_t len)
{
    uint8_t padded[1 + TAUEC_INT_BYTES] = {0};
    size_t start = 0;

    tauec_int_to_bytes(padded + 1, len, value);
    while (start < len && padded[start] == 0 && padded[start + 1] < 0x80)
        start++;
    return put_element(out, TAG_INTEGER, padded + start, 1 + len - start);
}

size_t tauec_signature_encode(const tauec_curve *curve, uint8_t *out,
                              const tauec_signature *signature, unsigned flags)
{
    size_t len = curve->order_bytes;
    tauec_int s = signature->s;

    if (flags & TAUEC_SIG_LOW_S)
        tauec_signature_low_s(curve, &s, &s);
    if (flags & TAUEC_SIG_RAW) {
        tauec_int_to_bytes(out, len, &signature->r);
        tauec_int_to_bytes(out + len, len, &s);
        return 2 * len;
    }

    uint8_t content[TAUEC_MAX_SIGNATURE_BYTES];
    size_t content_len = put_integer(content, &signature->r, len);

    content_len += put_integer(content + content_len, &s, len);
    return put_element(out, TAG_SEQUENCE, content, content_len);
}

/* Takes one element with this tag and a minimal length off the front of `in`. */
static bool take_element(tauec_span *in, tauec_span *content, uint8_t tag)
{
    if (in->len < 2 || in->data[0] != tag)
        return false;

    size_t header = in->data[1] == ONE_LENGTH_BYTE ? 3 : 2;

    if (in->len < header)
        return false;

    size_t len = in->data[header - 1];

    if (header != header_bytes(len) || len > in->len - header)
        return false;
    *content = (tauec_span){in->data + header, len};
    *in = (tauec_span){in->data + header + len, in->len - header - len};
    return true;
}

/* Takes a minimal INTEGER that is not negative, and gives its digits without the sign's zero. */
static bool take_integer(tauec_span *in, tauec_span *digits)
{
    if (!take_element(in, digits, TAG_INTEGER) || digits->len == 0 || digits->data[0] >= 0x80)
        return false;
    if (digits->data[0] != 0 || digits->len == 1)
        return true;
    digits->data++;
    digits->len--;
    return digits->data[0] >= 0x80;
}

static bool split_der(tauec_span *r, tauec_span *s, tauec_span in)
{
    tauec_span pair;

    return take_element(&in, &pair, TAG_SEQUENCE) && in.len == 0 && take_integer(&pair, r) &&
           take_integer(&pair, s) && pair.len == 0;
}

tauec_status tauec_signature_decode(const tauec_curve *curve, tauec_signature *signature,
                                    const uint8_t *in, size_t len, unsigned flags)
{
    size_t width = curve->order_bytes;
    tauec_span r, s;

    if (flags & TAUEC_SIG_RAW) {
        if (len != 2 * width)
            return TAUEC_ERR_SIGNATURE_ENCODING;
        r = (tauec_span){in, width};
        s = (tauec_span){in + width, width};
    } else if (!split_der(&r, &s, (tauec_span){in, len})) {
        return TAUEC_ERR_SIGNATURE_ENCODING;
    }
    if (r.len > width || s.len > width)
        return TAUEC_ERR_SIGNATURE_INVALID;
    tauec_int_from_bytes(&signature->r, r.data, r.len);
    tauec_int_from_bytes(&signature->s, s.data, s.len);
    return TAUEC_OK;
}
