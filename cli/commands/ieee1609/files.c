#include "commands/ieee1609/files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include <openssl/crypto.h>

#include "io/report.h"
#include "keys/identity.h"
#include "keys/key.h"

enum {
    VERSION = 3,
    CHOICE = 0x80
};

cli_id_text cli_format_id(const uint8_t id[TAUEC_IEEE1609_ID_BYTES])
{
    cli_id_text out = {{0}};

    cli_encode(&(cli_codec){.encoding = CLI_HEX}, out.text, id, TAUEC_IEEE1609_ID_BYTES);
    return out;
}

bool cli_ieee1609_chosen(const cli_args *args, const char *const *options)
{
    cli_arg_choice(args, "scheme", (const char *const[]){"ieee1609", NULL});
    for (; *options != NULL && !cli_has(args, "scheme"); options++)
        if (cli_has(args, *options))
            cli_fail("--%s needs --scheme ieee1609", *options);
    return cli_has(args, "scheme");
}

/* These two only choose which of the reader's refusals to report. */
bool cli_resembles_cert(const cli_bytes *bytes)
{
    return bytes->len >= 4 && (bytes->data[0] & ~CHOICE) == 0 && bytes->data[1] == VERSION &&
           bytes->data[2] <= 1 && (bytes->data[3] & ~3) == CHOICE;
}

bool cli_resembles_ieee1609(const cli_bytes *bytes)
{
    return cli_resembles_cert(bytes) ||
           (bytes->len >= 2 && bytes->data[0] == VERSION && (bytes->data[1] & ~7) == CHOICE);
}

bool cli_is_ieee1609(const cli_bytes *bytes)
{
    tauec_ieee1609_message message;
    tauec_ieee1609_cert cert;

    return tauec_ieee1609_read_cert(&cert, bytes->data, bytes->len) == TAUEC_OK ||
           (tauec_ieee1609_read_message(&message, bytes->data, bytes->len) == TAUEC_OK &&
            message.content != TAUEC_IEEE1609_CONTENT_UNKNOWN);
}

static void check_form(tauec_status status, const cli_bare *file, const char *what, int limit)
{
    if (status == TAUEC_ERR_TOO_LARGE && file->bytes.len > (size_t)limit)
        cli_fail("%s has %zu bytes, but a %s of IEEE 1609.2 may have %d here", file->name,
                 file->bytes.len, what, limit);
    if (status != TAUEC_OK)
        cli_fail("%s is not a %s of IEEE 1609.2: %s; it has %zu bytes %s", file->name, what,
                 tauec_status_string(status), file->bytes.len, file->form);
}

cli_cert_file cli_parse_cert(const cli_bare *file)
{
    const cli_bytes *bytes = &file->bytes;
    cli_cert_file parsed = {.file = *file};
    tauec_status status = tauec_ieee1609_read_cert(&parsed.cert, bytes->data, bytes->len);

    if (status != TAUEC_OK && cli_is_ieee1609(bytes))
        cli_fail("%s is a message, where a certificate is needed", file->name);
    if (status == TAUEC_ERR_TRAILING_BYTES && bytes->len > TAUEC_IEEE1609_R_BYTES &&
        tauec_ieee1609_read_cert(&parsed.cert, bytes->data, bytes->len - TAUEC_IEEE1609_R_BYTES) ==
            TAUEC_OK)
        cli_fail("%s is a response; 'tauec cert accept' writes its certificate", file->name);
    check_form(status, file, "certificate", TAUEC_IEEE1609_MAX_CERT_BYTES);
    return parsed;
}

cli_cert_file cli_read_cert(const char *path)
{
    cli_bare file = cli_bare_read(path, "a certificate");

    return cli_parse_cert(&file);
}

void cli_cert_id(uint8_t id[TAUEC_IEEE1609_ID_BYTES], const cli_cert_file *file)
{
    cli_check_verdict(tauec_ieee1609_cert_id(cli_ctx(), id, &file->cert), file->file.name, NULL);
}

void cli_ieee1609_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve)
{
    cli_cert_file parsed = cli_parse_cert(file);
    uint8_t id[TAUEC_IEEE1609_ID_BYTES];

    (void)curve;
    cli_cert_id(id, &parsed);
    cli_print_hex(lead, id, sizeof(id));
}

void cli_parse_message(tauec_ieee1609_message *message, const cli_bare *file)
{
    tauec_status status = tauec_ieee1609_read_message(message, file->bytes.data, file->bytes.len);

    if (status != TAUEC_OK && cli_is_ieee1609(&file->bytes))
        cli_fail("%s is a certificate, where a message is needed", file->name);
    check_form(status, file, "message", TAUEC_IEEE1609_MAX_MESSAGE_BYTES);
}

cli_bare cli_read_message_file(const char *path, cli_encoding encoding)
{
    cli_bytes contents = cli_read_file(path, encoding, CLI_IEEE1609_FILE_LIMIT, "a message");

    return cli_bare_parse(&contents, cli_input_name(path), "a message");
}

cli_bare cli_read_message(const cli_args *args, tauec_ieee1609_message *message,
                          cli_encoding encoding)
{
    cli_bare file = cli_read_message_file(cli_arg(args, "in"), encoding);

    cli_parse_message(message, &file);
    return file;
}

cli_bytes cli_read_payload(const cli_args *args, tauec_ieee1609_payload *payload)
{
    bool nested = cli_has(args, "nested");
    tauec_ieee1609_message message;
    cli_bytes bytes = nested ? cli_read_message(args, &message, CLI_BINARY).bytes
                             : cli_read_file(cli_arg(args, "in"), CLI_BINARY,
                                             TAUEC_IEEE1609_MAX_MESSAGE_BYTES, "a payload");

    *payload = (tauec_ieee1609_payload){.data = {bytes.data, bytes.len}, .nested = nested};
    return bytes;
}

uint64_t cli_arg_ieee1609_time(const cli_args *args, const char *name)
{
    struct timespec now;
    uint64_t microseconds;

    if (cli_has(args, name)) {
        microseconds = cli_arg_time(args, name) * CLI_MICROSECONDS;
    } else {
        timespec_get(&now, TIME_UTC);
        microseconds = (uint64_t)now.tv_sec * CLI_MICROSECONDS + (uint64_t)now.tv_nsec / 1000;
    }
    if (microseconds < tauec_ieee1609_time_to_unix(0))
        cli_fail("the times of IEEE 1609.2 begin in 2004; give a later --%s", name);
    return tauec_ieee1609_time_from_unix(microseconds);
}

bool cli_take_number(const char **text, uint64_t *number, uint64_t max)
{
    const char *start = *text;
    char *end;

    errno = 0;
    *number = strtoull(start, &end, strncasecmp(start, "0x", 2) == 0 ? 16 : 10);
    *text = end;
    return isdigit((unsigned char)*start) && errno == 0 && *number <= max;
}

bool cli_take_hex(const char **text, uint8_t *out, size_t *len, size_t room)
{
    for (*len = 0; isxdigit((unsigned char)**text); *text += 2) {
        if (*len == room || !isxdigit((unsigned char)(*text)[1]))
            return false;
        out[(*len)++] = (uint8_t)(OPENSSL_hexchar2int((unsigned char)(*text)[0]) << 4 |
                                  OPENSSL_hexchar2int((unsigned char)(*text)[1]));
    }
    return true;
}

bool cli_arg_expansion(const cli_args *args, tauec_ieee1609_expansion *expansion)
{
    const char *text = cli_arg(args, "butterfly");
    uint64_t period, index;

    cli_arg_needs(args, "butterfly", "expansion-key");
    cli_arg_needs(args, "expansion-key", "butterfly");
    if (text == NULL)
        return false;
    if (!cli_take_number(&text, &period, UINT32_MAX) || *text++ != ',' ||
        !cli_take_number(&text, &index, UINT32_MAX) || *text != '\0')
        cli_fail("bad --butterfly '%s'; give the period and the index, such as 520,3",
                 cli_arg(args, "butterfly"));

    cli_bare file = cli_bare_read(cli_arg(args, "expansion-key"), "an expansion key");

    *expansion = (tauec_ieee1609_expansion){.period = (uint32_t)period, .index = (uint32_t)index};
    if (file.bytes.len != sizeof(expansion->key))
        cli_fail("%s has %zu bytes %s, but an expansion key has %zu", file.name, file.bytes.len,
                 file.form, sizeof(expansion->key));
    memcpy(expansion->key, file.bytes.data, sizeof(expansion->key));
    cli_bytes_free(&file.bytes);
    return true;
}

tauec_seckey *cli_read_expanded_key(const cli_args *args, const char *path, bool for_encryption)
{
    tauec_seckey *seed = cli_read_seckey(args, path), *key;
    tauec_ieee1609_expansion expansion;

    if (!cli_arg_expansion(args, &expansion))
        return seed;
    expansion.for_encryption = for_encryption;

    tauec_status status = tauec_ieee1609_expand_seckey(cli_ctx(), &key, seed, &expansion);

    OPENSSL_cleanse(&expansion, sizeof(expansion));
    tauec_seckey_free(seed);
    if (status == TAUEC_ERR_CERT_SUITE)
        cli_fail("%s cannot be a seed; butterfly keys are on P-256 or brainpoolP256r1",
                 cli_input_name(path));
    cli_check(status, cli_input_name(path));
    return key;
}

static const char *hint_for(tauec_status status)
{
    switch (status) {
    case TAUEC_ERR_SIGNER_UNKNOWN:
        return "; give it as --cert";
    case TAUEC_ERR_ISSUER_UNKNOWN:
        return "; give it as --issuer-cert, or as --ca if you trust it";
    case TAUEC_ERR_CERT_UNTRUSTED:
        return "; check --ca";
    case TAUEC_ERR_CERT_NOT_YET_VALID:
    case TAUEC_ERR_CERT_EXPIRED:
        return "; --at sets the present time";
    case TAUEC_ERR_RESPONSE_MISMATCH:
        return "; check --secret and --butterfly";
    case TAUEC_ERR_NOT_RECIPIENT:
        return "; check --key and --cert";
    default:
        return "";
    }
}

/* The statuses before the curves' are the caller's or the machine's, and no verdict. */
cli_reason cli_reason_for(tauec_status status, const char *name, const uint8_t *fault)
{
    static const uint8_t nobody[TAUEC_IEEE1609_ID_BYTES];
    cli_reason reason;

    if (status < TAUEC_ERR_CURVE_UNKNOWN || status == TAUEC_ERR_CIPHER_UNAVAILABLE)
        cli_check(status, name);
    if (fault == NULL || memcmp(fault, nobody, sizeof(nobody)) == 0)
        snprintf(reason.text, sizeof(reason.text), "%s", tauec_status_string(status));
    else
        snprintf(reason.text, sizeof(reason.text), "%s (certificate %s)",
                 tauec_status_string(status), cli_format_id(fault).text);
    return reason;
}

void cli_check_verdict(tauec_status status, const char *name, const uint8_t *fault)
{
    if (status != TAUEC_OK)
        cli_refuse("%s: %s%s", name, cli_reason_for(status, name, fault).text, hint_for(status));
}
