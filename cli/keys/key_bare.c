#include "keys/key_bare.h"

#include <string.h>

#include "io/report.h"
#include "ossl/keys/text.h"

/* Decodes a number with an odd count of digits, by putting a zero before the first. */
static bool decode_odd_hex(cli_bytes *out, const cli_bytes *contents)
{
    cli_bytes text = cli_bytes_new(1 + contents->len);
    char *digits = memcpy(text.data + 1, contents->data, contents->len);

    cli_bytes_truncate(&text,
                       1 + tauec_text_to_ascii(&(tauec_text){0}, text.data + 1, contents->len));
    digits += strspn(digits, " \t\r\n");
    if (digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X'))
        digits += 2;
    memset(text.data, ' ', (size_t)((uint8_t *)digits - text.data));
    digits[-1] = '0';

    bool valid = cli_bytes_decode(out, &text, CLI_HEX);
    cli_bytes_free(&text);
    return valid;
}

/* Whether every byte is printable or white space. A raw key almost never is, so such a file is
 * mistyped hex or some other text. */
static bool is_text(const cli_bytes *contents)
{
    bool text = true;

    for (const uint8_t *c = contents->data; c < contents->data + contents->len; c++)
        text &= ((uint8_t)(*c - ' ') <= '~' - ' ') | ((uint8_t)(*c - '\t') <= '\r' - '\t');
    return text;
}

static bool is_point(const cli_bytes *bytes, const tauec_curve *curve)
{
    if (bytes->len == tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED))
        return (bytes->data[0] & ~1) == TAUEC_POINT_COMPRESSED;
    return bytes->len == tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED);
}

static bool is_scalar(const cli_bytes *bytes, const tauec_curve *curve, bool hex)
{
    size_t size = tauec_curve_scalar_bytes(curve);

    if (bytes->len == size || bytes->len == tauec_curve_field_bytes(curve))
        return true;
    if (bytes->len == size + 1)
        return hex && bytes->data[0] == 0; /* the sign byte that OpenSSL and Java print */
    return hex && bytes->len + 1 == size;  /* a number, without its leading zeros */
}

static _Noreturn void fail_on_size(const char *name, size_t len, const tauec_curve *curve, bool hex,
                                   bool need_private)
{
    const char *form = hex ? "in hex" : "and is not PEM, DER or hex";

    if (need_private)
        cli_fail("%s has %zu bytes %s, but a private key on %s has %zu; check --curve%s", name, len,
                 form, tauec_curve_name(curve), tauec_curve_scalar_bytes(curve),
                 hex && len < tauec_curve_scalar_bytes(curve) ? ", or restore its leading zeros"
                                                              : "");
    cli_fail("%s has %zu bytes %s, but a point on %s has %zu or %zu; check --curve", name, len,
             form, tauec_curve_name(curve), tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED),
             tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED));
}

static void set_field(tauec_bytes *field, const uint8_t *data, size_t len)
{
    if (!tauec_bytes_set(field, data, len))
        cli_allocated(NULL);
}

void cli_key_parse_bare(tauec_key_fields *fields, const char *name, const cli_bytes *contents,
                        const tauec_curve *curve, bool need_private)
{
    cli_bytes bytes;
    bool even = cli_bytes_decode(&bytes, contents, CLI_HEX);
    bool hex = even || decode_odd_hex(&bytes, contents);

    if (!hex && is_text(contents))
        cli_fail("%s is text, but not PEM, DER or hex; look for a wrong character, a byte with one "
                 "digit, or a missing end",
                 name);
    if (!hex)
        bytes = cli_bytes_copy(contents->data, contents->len);
    if (is_point(&bytes, curve)) {
        set_field(&fields->point, bytes.data, bytes.len);
    } else if (bytes.len == 2 * tauec_curve_field_bytes(curve)) { /* x and y with no first byte */
        uint8_t point[TAUEC_MAX_POINT_BYTES] = {TAUEC_POINT_UNCOMPRESSED};

        memcpy(point + 1, bytes.data, bytes.len);
        set_field(&fields->point, point, 1 + bytes.len);
    } else if (!is_scalar(&bytes, curve, hex)) {
        fail_on_size(name, bytes.len, curve, hex, need_private);
    } else if (need_private) {
        if (8 * bytes.len - (even || !hex ? 0 : 4) < tauec_curve_order_bits(curve))
            cli_warn("%s is short for a private key on %s, and is taken to have lost only leading "
                     "zeros",
                     name, tauec_curve_name(curve));
        set_field(&fields->scalar, bytes.data, bytes.len);
    } else {
        /* A lone x-coordinate has the size of a scalar. Reading one as a private key would give a
         * key whose secret is public. */
        cli_fail("%s is a bare private key or a lone x, where a point is needed; "
                 "'tauec pubkey --private' converts a private key",
                 name);
    }
    cli_bytes_free(&bytes);
}
