/* OpenSSH's ECDSA keys: the public key of RFC 5656, 3.1, and the private file of its PROTOCOL.key.
 * Both are made of strings, each after its length in 32 bits, big-endian. */
#include <string.h>

#include "io/report.h"
#include "keys/forms/forms.h"

#define TYPE_PREFIX "ecdsa-sha2-"
#define PRIVATE_MAGIC "openssh-key-v1" /* with its terminating zero */

typedef struct {
    const uint8_t *data;
    size_t len;
} span;

static void require(const cli_key_file *file, bool condition)
{
    if (!condition)
        cli_fail("%s is a damaged or incomplete OpenSSH key; copy it again", file->name);
}

static span take(const cli_key_file *file, span *in, size_t len)
{
    require(file, len <= in->len);
    *in = (span){in->data + len, in->len - len};
    return (span){in->data - len, len};
}

static uint32_t take_number(const cli_key_file *file, span *in)
{
    const uint8_t *b = take(file, in, 4).data;

    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

static span take_string(const cli_key_file *file, span *in)
{
    return take(file, in, take_number(file, in));
}

static bool equals(span a, const void *data, size_t len)
{
    return a.len == len && memcmp(a.data, data, len) == 0;
}

static bool is(span a, const char *text)
{
    return equals(a, text, strlen(text));
}

/* The type, the curve's name and the point. */
static void read_public(cli_key_file *file, span in)
{
    static const char *const types[] = {TYPE_PREFIX "nistp256", TYPE_PREFIX "nistp384",
                                        TYPE_PREFIX "nistp521", NULL};
    const char *const *known = types;
    const span type = take_string(file, &in);

    while (*known != NULL && !is(type, *known))
        known++;
    if (*known == NULL)
        cli_fail("%s holds an OpenSSH key of type %.*s, where a plain ECDSA key is needed",
                 file->name, type.len < 79 ? (int)type.len : 79, type.data);

    const char *curve = *known + strlen(TYPE_PREFIX);
    require(file, is(take_string(file, &in), curve));

    const span point = take_string(file, &in);
    require(file, in.len == 0);
    file->reader.curve = tauec_curve_find(curve);
    cli_key_set(&file->reader.fields.point, point.data, point.len);
}

void cli_openssh_private_read(cli_key_file *file, const cli_bytes *contents)
{
    span in = {contents->data, contents->len};

    require(file,
            equals(take(file, &in, sizeof(PRIVATE_MAGIC)), PRIVATE_MAGIC, sizeof(PRIVATE_MAGIC)));

    const span cipher = take_string(file, &in);
    take_string(file, &in); /* the KDF */
    take_string(file, &in); /* its options */
    require(file, take_number(file, &in) == 1);

    const span public = take_string(file, &in);
    read_public(file, public);
    if (!is(cipher, "none"))
        cli_fail("%s is an encrypted OpenSSH key; convert a copy with "
                 "'ssh-keygen -p -m PKCS8 -f COPY'",
                 file->name);

    /* Two equal check numbers, the public key again, the scalar, a comment and padding. */
    span private = take_string(file, &in);
    const uint32_t check = take_number(file, &private);
    require(file, take_number(file, &private) == check);
    require(file, equals(take(file, &private, public.len), public.data, public.len));

    const span scalar = take_string(file, &private);
    cli_key_set(&file->reader.fields.scalar, scalar.data, scalar.len);
}

/* Lines of "TYPE BASE64 COMMENT", as in id_ecdsa.pub */

static bool starts_with(const char *text, const char *start)
{
    return text != NULL && strncmp(text, start, strlen(start)) == 0;
}

/* Counts the lines that hold a key of any type. If `blob` is not NULL it gets the key of the first,
 * or stays unset if that is not valid base64. */
static size_t find_keys(const cli_bytes *contents, cli_bytes *blob)
{
    cli_bytes text = cli_bytes_as_text(contents);
    size_t count = 0;

    for (char *rest = (char *)text.data, *line; (line = strsep(&rest, "\r\n")) != NULL;) {
        char *words;
        const char *type = strtok_r(line, " \t", &words), *digits = strtok_r(NULL, " \t", &words);

        /* The first length is small, so base64 starts with zeros. */
        if ((starts_with(type, TYPE_PREFIX) || starts_with(type, "ssh-") ||
             starts_with(type, "sk-")) &&
            starts_with(digits, "AAAA") && count++ == 0 && blob != NULL)
            cli_string_decode(blob, digits, CLI_BASE64);
    }
    cli_bytes_free(&text);
    return count;
}

bool cli_openssh_line_matches(const cli_bytes *contents)
{
    return find_keys(contents, NULL) > 0;
}

void cli_openssh_line_read(cli_key_file *file, const cli_bytes *contents)
{
    cli_bytes blob = {0};
    size_t count = find_keys(contents, &blob);

    if (count > 1)
        cli_fail("%s holds %zu OpenSSH keys; put the line of one in a file of its own", file->name,
                 count);
    require(file, blob.data != NULL);
    read_public(file, (span){blob.data, blob.len});
    cli_bytes_free(&blob);
}
