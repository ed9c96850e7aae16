#include "commands/cert/bare.h"

#include "io/pem.h"
#include "io/report.h"
#include "keys/forms/forms.h"

cli_bare cli_bare_parse(cli_bytes *contents, const char *name, const char *what)
{
    cli_bare file = {.name = name, .form = "in hex"};
    tauec_pem pem = {0};

    if (cli_pem_open(&pem, contents))
        cli_fail("%s is PEM, but in this scheme %s is hex or raw; check --scheme", name, what);
    if (cli_zigbee_lines_match(contents)) {
        file.bytes = cli_zigbee_lines_cert(contents, name);
    } else if (!cli_bytes_decode(&file.bytes, contents, CLI_HEX)) {
        file.form = "and is not hex";
        file.bytes = cli_bytes_copy(contents->data, contents->len);
    }
    cli_bytes_free(contents);
    if (file.bytes.len == 0)
        cli_fail("%s is empty, where %s is needed", name, what);
    return file;
}

cli_bare cli_bare_read(const char *path, const char *what)
{
    cli_bytes contents = cli_read_file(path, CLI_BINARY, CLI_CERTIFICATE_LIMIT, what);

    return cli_bare_parse(&contents, cli_input_name(path), what);
}

void cli_bare_write_as(const cli_args *args, const char *option, unsigned flags, bool raw,
                       const uint8_t *data, size_t len)
{
    cli_output *out = cli_output_open(args, option, flags | (raw ? CLI_OUTPUT_BINARY : 0));

    if (raw) {
        cli_output_write(out, data, len);
        return;
    }
    cli_bytes text = cli_bytes_new(2 * len + 1);

    cli_encode(&(cli_codec){.encoding = CLI_HEX}, (char *)text.data, data, len);
    text.data[2 * len] = '\n';
    cli_output_write(out, text.data, text.len);
    cli_bytes_free(&text);
}

static bool wants_raw(const cli_args *args)
{
    static const char *const forms[] = {"hex", "binary", NULL};

    return cli_arg_choice(args, "out-encoding", forms) == 1;
}

void cli_bare_write(const cli_args *args, const uint8_t *data, size_t len)
{
    cli_bare_write_as(args, "out", CLI_OUTPUT_PUBLIC, wants_raw(args), data, len);
}

void cli_bare_write_secret(const cli_args *args, const uint8_t *data, size_t len)
{
    cli_bare_write_as(args, "out", CLI_OUTPUT_SECRET, wants_raw(args), data, len);
}

void cli_print_hex(const char *heading, const uint8_t *data, size_t len)
{
    printf("%-11s", heading);
    for (size_t i = 0; i < len; i++)
        printf("%02x", data[i]);
    putchar('\n');
}
