/* Passing the input through one of the library's ECIES streams. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "commands/ecies/ecies.h"
#include "commands/ecies/spool.h"
#include "io/report.h"

typedef struct {
    cli_input *in;
    cli_output *out;
    cli_spool *spool;
    uint8_t start[96]; /* of the spool, which for a decryptor is the cryptogram */
    size_t start_len;
} files;

static tauec_status output(void *user, const uint8_t *data, size_t len)
{
    cli_output_write(((files *)user)->out, data, len);
    return TAUEC_OK;
}

static tauec_status spool(void *user, const uint8_t *data, size_t len)
{
    files *f = user;

    for (size_t i = 0; i < len && f->start_len < sizeof(f->start); i++)
        f->start[f->start_len++] = data[i];
    cli_spool_append(f->spool, data, len);
    return TAUEC_OK;
}

static tauec_status recall(void *user, uint8_t *data, size_t len, uint64_t offset)
{
    cli_spool_read(((files *)user)->spool, data, len, offset);
    return TAUEC_OK;
}

static files open_files(const cli_args *args, cli_encoding input_encoding, unsigned output_flags)
{
    cli_input *in = cli_input_open(cli_arg(args, "in"), input_encoding);

    return (files){
        .in = in, .out = cli_output_open(args, "out", output_flags), .spool = cli_spool_new()};
}

/* Runs the stream to its end, and frees it and the files. */
static tauec_status transfer(tauec_ecies_stream *stream, files *f)
{
    tauec_status status = TAUEC_OK;
    const uint8_t *piece;
    size_t len;

    while (status == TAUEC_OK && (len = cli_input_next(f->in, &piece)) != 0)
        status = tauec_ecies_stream_update(stream, piece, len);
    if (status == TAUEC_OK)
        status = tauec_ecies_stream_final(stream);
    tauec_ecies_stream_free(stream);
    cli_spool_free(f->spool);
    cli_input_close(f->in);
    return status;
}

void cli_encrypt(const cli_args *args, const tauec_ecies *ecies, const tauec_pubkey *key)
{
    static const char failed[] = "cannot encrypt";
    files f = open_files(args, CLI_BINARY, CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED);
    tauec_ecies_stream *stream;

    cli_check(tauec_ecies_encryptor_new(ecies, &stream, key, output, spool, recall, &f), failed);

    tauec_status status = transfer(stream, &f);
    if (status == TAUEC_ERR_MESSAGE_LENGTH)
        cli_fail("%s: %s; javacard and --padding none take whole blocks, and ieee1609 16 bytes",
                 failed, tauec_status_string(status));
    cli_check(status, failed);
}

static bool is_text(const cli_bytes *start)
{
    cli_bytes text = cli_bytes_as_text(start);
    bool printable = text.len > 0;

    for (size_t i = 0; i < text.len; i++)
        printable &= isprint(text.data[i]) || isspace(text.data[i]);
    cli_bytes_free(&text);
    return printable;
}

/* Tink's prefix is a 1 and a key id. A point follows, and starts with a byte from 2 to 4. */
static bool has_tink_prefix(const cli_args *args, const cli_bytes *start)
{
    const char *profile = cli_has(args, "profile") ? cli_arg(args, "profile") : "";

    return (strncasecmp(profile, "tink", 4) == 0 || strcasecmp(profile, "hpke") == 0) &&
           start->len > 5 && start->data[0] == 1 && start->data[5] >= 2 && start->data[5] <= 4;
}

/* Refuses with the cause, if the first bytes show one. They are public, so this tells no secret. */
static void explain_start(const cli_args *args, const char *name, const cli_bytes *start)
{
    cli_bytes prefix = cli_arg_hex(args, "prefix");
    const uint8_t *b = start->data;
    bool has_prefix =
        prefix.len == 0 || (prefix.len <= start->len && memcmp(b, prefix.data, prefix.len) == 0);

    cli_bytes_free(&prefix);
    if (start->len == 0)
        cli_refuse("%s is empty, and no cryptogram is", name);
    if (!cli_has(args, "encoding") && is_text(start))
        cli_refuse("%s does not start as a cryptogram does; if it is hex or base64, say so with "
                   "--encoding",
                   name);
    if (!has_prefix)
        cli_refuse("%s does not start with the bytes of --prefix; is it for another key?", name);
    if (!cli_has(args, "prefix") && has_tink_prefix(args, start))
        cli_refuse("%s seems to start with Tink's key id; try --prefix %02x%02x%02x%02x%02x", name,
                   b[0], b[1], b[2], b[3], b[4]);
}

void cli_decrypt(const cli_args *args, const tauec_ecies *ecies, const tauec_seckey *key)
{
    const char *name = cli_input_name(cli_arg(args, "in"));
    files f = open_files(args, cli_arg_encoding(args), CLI_OUTPUT_PUBLIC);
    tauec_ecies_stream *stream;

    cli_check(tauec_ecies_decryptor_new(ecies, &stream, key, output, spool, recall, &f),
              "cannot decrypt");

    tauec_status status = transfer(stream, &f);
    if (status == TAUEC_ERR_DECRYPT || status == TAUEC_ERR_CRYPTOGRAM_LENGTH)
        explain_start(args, name, &(cli_bytes){f.start, f.start_len});
    cli_check(status, name);
}
