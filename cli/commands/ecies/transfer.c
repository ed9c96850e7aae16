/* Passing the input through one of the library's ECIES streams. */
#include <ctype.h>

#include "commands/ecies/ecies.h"
#include "commands/ecies/spool.h"
#include "io/report.h"

typedef struct {
    cli_input *in;
    cli_output *out;
    cli_spool *spool;
    int first_byte; /* of the decoded input, or EOF */
} files;

static tauec_status output(void *user, const uint8_t *data, size_t len)
{
    cli_output_write(((files *)user)->out, data, len);
    return TAUEC_OK;
}

static tauec_status spool(void *user, const uint8_t *data, size_t len)
{
    cli_spool_append(((files *)user)->spool, data, len);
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

    return (files){in, cli_output_open(args, "out", output_flags), cli_spool_new(), EOF};
}

/* Runs the stream to its end, and frees it and the files. */
static tauec_status transfer(tauec_ecies_stream *stream, files *f)
{
    tauec_status status = TAUEC_OK;
    const uint8_t *piece;
    size_t len;

    while (status == TAUEC_OK && (len = cli_input_next(f->in, &piece)) != 0) {
        if (f->first_byte == EOF)
            f->first_byte = piece[0];
        status = tauec_ecies_stream_update(stream, piece, len);
    }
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

/* Whether the byte could start text or a byte-order mark. An encoded point starts with a byte from
 * 2 to 7. */
static bool may_start_text(int byte)
{
    return isprint(byte) || isspace(byte) || byte == 0xef || byte >= 0xfe;
}

void cli_decrypt(const cli_args *args, const tauec_ecies *ecies, const tauec_seckey *key)
{
    const char *name = cli_input_name(cli_arg(args, "in"));
    files f = open_files(args, cli_arg_encoding(args), CLI_OUTPUT_PUBLIC);
    tauec_ecies_stream *stream;

    cli_check(tauec_ecies_decryptor_new(ecies, &stream, key, output, spool, recall, &f),
              "cannot decrypt");

    tauec_status status = transfer(stream, &f);
    if (f.first_byte == EOF)
        cli_refuse("%s is empty, and no cryptogram is", name);
    if (status == TAUEC_ERR_DECRYPT && may_start_text(f.first_byte))
        cli_refuse("%s does not start as a cryptogram does; if it is hex or base64, say so with "
                   "--encoding",
                   name);
    cli_check(status, name);
}
