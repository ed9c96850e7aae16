/* The link key of an install code: the AES-MMO hash of the code and its CRC. */
#include <string.h>

#include "commands/cert/bare.h"
#include "io/report.h"
#include "library.h"

#define WHAT "an install code"
#define QR_FIELD "$I:"

/* CRC-16/X-25. The data is secret, so there is no table. */
static unsigned crc(const uint8_t *data, size_t len)
{
    unsigned sum = 0xffff;

    while (len-- > 0) {
        sum ^= *data++;
        for (unsigned bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (0x8408 & (0 - (sum & 1)));
    }
    return sum ^ 0xffff;
}

/* The text of a label's QR code is "Z:ADDRESS$I:CODE", and may go on after a $ or a %. */
static void keep_code_of_qr_text(cli_bytes *contents)
{
    cli_bytes text = cli_bytes_as_text(contents);
    const char *code = strstr((const char *)text.data, QR_FIELD);

    if (code != NULL) {
        code += strlen(QR_FIELD);
        cli_bytes_free(contents);
        *contents = cli_bytes_copy(code, strcspn(code, "$%"));
    }
    cli_bytes_free(&text);
}

static cli_bare read_code(const cli_args *args)
{
    const char *typed = cli_arg(args, "code"), *path = cli_arg(args, "in");

    cli_arg_excludes(args, "code", "in");

    cli_bytes contents = typed != NULL ? cli_bytes_copy(typed, strlen(typed))
                                       : cli_read_file(path, CLI_BINARY, CLI_KEY_LIMIT, WHAT);

    keep_code_of_qr_text(&contents);
    return cli_bare_parse(&contents, typed != NULL ? "--code" : cli_input_name(path), WHAT);
}

static int run(const cli_args *args)
{
    cli_bare code = read_code(args);
    const uint8_t *data = code.bytes.data;
    const size_t len = code.bytes.len;

    if (len != 8 && len != 10 && len != 14 && len != 18)
        cli_fail("%s has %zu bytes %s, but an install code has 6, 8, 12 or 16, and then 2 of CRC",
                 code.name, len, code.form);
    if (crc(data, len - 2) != (data[len - 2] | (unsigned)data[len - 1] << 8))
        cli_refuse("%s does not end in its CRC; look for a wrong digit, or a missing end",
                   code.name);

    cli_bytes key = cli_bytes_new(TAUEC_ZIGBEE_BLOCK_BYTES);

    cli_check(tauec_zigbee_hash(cli_ctx(), key.data, data, len), "cannot hash");
    cli_bare_write_secret(args, key.data, key.len);
    cli_bytes_free(&key);
    cli_bytes_free(&code.bytes);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"in", "FILE", "the install code, with its CRC", CLI_OPTIONAL},
    {"code", "HEX", "the same as text, which other users may see in the list of processes",
     CLI_OPTIONAL},
    {"out", "FILE", "where to write the link key", CLI_OPTIONAL},
    CLI_OPTION_HEX_OR_BINARY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_zigbee_install_code = {
    .name = "install-code",
    .summary = "check an install code, and compute its link key",
    .description = "Checks the CRC of the code on a device's label, and writes the link key under\n"
                   "which the device joins. The text of the label's QR code will do too.\n",
    .example = "tauec zigbee install-code --code 83FED3407A939723A5C639B26916D505C3B5\n",
    .options = options,
    .run = run,
};
