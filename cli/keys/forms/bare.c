/* Keys that are nothing but numbers: raw, in hex or in base64. Their size says what they are. */
#include <string.h>

#include <openssl/asn1.h>

#include "io/report.h"
#include "keys/forms/forms.h"
#include "ossl/keys/text.h"

#define BLANKS " \t\r\n"

/* No key is shorter in base64, and no program wraps its lines sooner. */
#define MIN_BASE64_WORD 16

typedef enum {
    NO_KEY,
    POINT,         /* as in SEC 1 */
    COORDINATES,   /* x || y */
    WRAPPED_POINT, /* in an OCTET STRING: PKCS #11's CKA_EC_POINT */
    PAIR,          /* 04 || x || y || d, as Apple exports a private key */
    SCALAR
} shape;

static bool is_point(const uint8_t *data, size_t len, const tauec_curve *curve)
{
    if (len == tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED))
        return (data[0] & ~1) == TAUEC_POINT_COMPRESSED;
    return len == tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED);
}

/* The length of a DER header that comes before a point on the curve, or 0. */
static size_t wrapper_len(const cli_bytes *bytes, const tauec_curve *curve)
{
    const size_t header = bytes->len < 2 + 0x80 ? 2 : 3, len = bytes->len - header;
    const uint8_t *data = bytes->data;
    bool wrapped = bytes->len > header && is_point(data + header, len, curve) &&
                   data[0] == V_ASN1_OCTET_STRING && (header == 2 || data[1] == 0x81) &&
                   data[header - 1] == len;

    return wrapped ? header : 0;
}

static bool is_scalar(const cli_bytes *bytes, const tauec_curve *curve, bool was_text)
{
    size_t size = tauec_curve_scalar_bytes(curve);

    if (bytes->len == size || bytes->len == tauec_curve_field_bytes(curve))
        return true;
    if (bytes->len == size + 1)
        return was_text && bytes->data[0] == 0; /* the sign byte that OpenSSL and Java print */
    return was_text && bytes->len + 1 == size;  /* a number, without its leading zeros */
}

static shape shape_of(const cli_bytes *bytes, const tauec_curve *curve, bool was_text)
{
    const size_t point_len = tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED);

    if (is_point(bytes->data, bytes->len, curve))
        return POINT;
    if (bytes->len == point_len - 1)
        return COORDINATES;
    if (wrapper_len(bytes, curve) != 0)
        return WRAPPED_POINT;
    if (bytes->len == point_len + tauec_curve_scalar_bytes(curve) &&
        bytes->data[0] == TAUEC_POINT_UNCOMPRESSED)
        return PAIR;
    return is_scalar(bytes, curve, was_text) ? SCALAR : NO_KEY;
}

/* From the file to bytes */

typedef struct {
    cli_bytes bytes;
    cli_encoding encoding;
    size_t bits; /* 4 fewer than the bytes have if there was an odd count of hex digits */
} bare_key;

/* Decodes a number with an odd count of digits, by putting a zero before the first. */
static bool decode_odd_hex(cli_bytes *out, const cli_bytes *contents)
{
    cli_bytes text = cli_bytes_new(1 + contents->len);
    char *digits = memcpy(text.data + 1, contents->data, contents->len);

    cli_bytes_truncate(&text,
                       1 + tauec_text_to_ascii(&(tauec_text){0}, text.data + 1, contents->len));
    digits += strspn(digits, BLANKS);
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

/* Blanks are allowed in base64, so without the test of the first word a sentence could pass. */
static bool decode_base64(cli_bytes *out, const cli_bytes *contents)
{
    cli_bytes text = cli_bytes_as_text(contents);
    const char *start = (const char *)text.data + strspn((const char *)text.data, BLANKS);
    bool valid =
        strcspn(start, BLANKS) >= MIN_BASE64_WORD && cli_bytes_decode(out, &text, CLI_BASE64);

    cli_bytes_free(&text);
    return valid;
}

static bare_key decode(const char *name, const cli_bytes *contents)
{
    cli_bytes bytes;

    if (cli_bytes_decode(&bytes, contents, CLI_HEX))
        return (bare_key){bytes, CLI_HEX, 8 * bytes.len};
    if (decode_odd_hex(&bytes, contents))
        return (bare_key){bytes, CLI_HEX, 8 * bytes.len - 4};
    if (decode_base64(&bytes, contents))
        return (bare_key){bytes, CLI_BASE64, 8 * bytes.len};
    if (is_text(contents))
        cli_fail("%s is text, but not PEM, DER, hex or base64; look for a wrong character, a byte "
                 "with one digit, or a missing end",
                 name);
    return (bare_key){cli_bytes_copy(contents->data, contents->len), CLI_BINARY, 8 * contents->len};
}

/* Every hex digit is a base64 digit too, so hex for one curve can be base64 for a larger one. */
static void refuse_if_also_base64(const char *name, const cli_bytes *contents, size_t hex_len,
                                  const tauec_curve *curve)
{
    cli_bytes other = {0};

    if (decode_base64(&other, contents) && shape_of(&other, curve, true) != NO_KEY)
        cli_fail("%s could be %zu bytes in hex, which are no key on %s, or %zu in base64; check "
                 "--curve",
                 name, hex_len, tauec_curve_name(curve), other.len);
    cli_bytes_free(&other);
}

static _Noreturn void fail_on_size(const cli_key_file *file, const bare_key *key,
                                   const tauec_curve *curve)
{
    static const char *const forms[] = {
        [CLI_BINARY] = "and is not PEM, DER, hex or base64",
        [CLI_HEX] = "in hex",
        [CLI_BASE64] = "in base64",
    };
    const size_t len = key->bytes.len, scalar_len = tauec_curve_scalar_bytes(curve);
    const char *form = forms[key->encoding], *hint = "";

    if (key->encoding == CLI_BASE64)
        hint = ", or if it is meant as hex look for a wrong character";
    else if (key->encoding == CLI_HEX && file->reader.need_private && len < scalar_len)
        hint = ", or restore its leading zeros";
    if (file->reader.need_private)
        cli_fail("%s has %zu bytes %s, but a private key on %s has %zu; check --curve%s",
                 file->name, len, form, tauec_curve_name(curve), scalar_len, hint);
    cli_fail("%s has %zu bytes %s, but a point on %s has %zu or %zu; check --curve%s", file->name,
             len, form, tauec_curve_name(curve),
             tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED),
             tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED), hint);
}

static void read_scalar(cli_key_file *file, const bare_key *key, const tauec_curve *curve)
{
    /* A lone x-coordinate has the size of a scalar. Reading one as a private key would give a key
     * whose secret is public. */
    if (!file->reader.need_private)
        cli_fail("%s is a bare private key or a lone x, where a point is needed; "
                 "'tauec pubkey --private' converts a private key",
                 file->name);
    if (key->bits < tauec_curve_order_bits(curve))
        cli_warn("%s is short for a private key on %s, and is taken to have lost only leading "
                 "zeros",
                 file->name, tauec_curve_name(curve));
    cli_key_set(&file->reader.fields.scalar, key->bytes.data, key->bytes.len);
}

void cli_bare_key_read(cli_key_file *file, const cli_bytes *contents, const tauec_curve *curve)
{
    tauec_key_fields *fields = &file->reader.fields;
    bare_key key = decode(file->name, contents);
    const uint8_t *data = key.bytes.data;
    size_t len = key.bytes.len, at;

    switch (shape_of(&key.bytes, curve, key.encoding != CLI_BINARY)) {
    case POINT:
        cli_key_set(&fields->point, data, len);
        break;
    case COORDINATES:
        cli_key_set_xy(file, data, len / 2);
        break;
    case WRAPPED_POINT:
        at = wrapper_len(&key.bytes, curve);
        cli_key_set(&fields->point, data + at, len - at);
        break;
    case PAIR:
        at = tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED);
        cli_key_set(&fields->point, data, at);
        cli_key_set(&fields->scalar, data + at, len - at);
        break;
    case SCALAR:
        read_scalar(file, &key, curve);
        break;
    case NO_KEY:
        if (key.encoding == CLI_HEX)
            refuse_if_also_base64(file->name, contents, len, curve);
        fail_on_size(file, &key, curve);
    }
    cli_bytes_free(&key.bytes);
}
