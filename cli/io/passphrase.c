#include "io/passphrase.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <openssl/evp.h>

#include "io/report.h"

enum {
    MAX_LEN = 1023
}; /* as in the openssl command */

/* Reads one line, and not a byte more, since the rest may be a message. */
static cli_bytes read_line(int fd, const char *option)
{
    cli_bytes line = cli_bytes_new(MAX_LEN + 1);

    for (size_t len = 0; len <= MAX_LEN; len++) {
        ssize_t count = read(fd, line.data + len, 1);

        if (count < 0 || (count == 0 && len == 0))
            cli_fail("cannot read the pass phrase of --%s: %s", option,
                     count < 0 ? strerror(errno) : "there is no line to read");
        if (count == 0 || line.data[len] == '\n') {
            cli_bytes_truncate(&line, len);
            return line;
        }
    }
    cli_fail("the pass phrase of --%s is longer than %d bytes", option, MAX_LEN);
}

static cli_bytes read_file(const char *path, const char *option, bool second_line)
{
    cli_input *input = cli_input_open(path, CLI_BINARY);
    cli_bytes line = read_line(cli_input_fd(input), option);

    if (second_line) {
        cli_bytes_free(&line);
        line = read_line(cli_input_fd(input), option);
    }
    cli_input_close(input);
    return line;
}

static cli_bytes ask(const char *option, const char *name, bool twice)
{
    cli_bytes typed = cli_bytes_new(MAX_LEN + 1);
    int terminal = open("/dev/tty", O_RDWR);

    if (terminal < 0)
        cli_fail("%s needs a pass phrase, and there is no terminal to ask; give --%s", name,
                 option);
    close(terminal);
    fputs("tauec: a pass phrase is needed for ", stderr);
    cli_print_escaped(stderr, (const uint8_t *)name, strlen(name));
    fputc('\n', stderr);
    if (EVP_read_pw_string((char *)typed.data, MAX_LEN, "Pass phrase: ", twice) != 0)
        cli_fail("no pass phrase was entered%s", twice ? ", or the two differ" : "");
    cli_bytes_truncate(&typed, strlen((char *)typed.data));
    return typed;
}

/* What follows the prefix, or NULL if the text does not start with it. */
static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static cli_bytes from_source(const char *source, const char *option, bool second_line)
{
    const char *rest;

    if ((rest = after(source, "pass:")) != NULL)
        return cli_bytes_copy(rest, strlen(rest));
    if ((rest = after(source, "env:")) != NULL) {
        const char *value = getenv(rest);

        if (value == NULL)
            cli_fail("--%s names the variable %s, which is not set", option, rest);
        return cli_bytes_copy(value, strlen(value));
    }
    if ((rest = after(source, "file:")) != NULL)
        return read_file(rest, option, second_line);
    if ((rest = after(source, "fd:")) != NULL) {
        char *end;
        unsigned long fd = strtoul(rest, &end, 10);

        if (end != rest && *end == '\0' && fd <= INT_MAX)
            return read_line((int)fd, option);
    }
    if (strcmp(source, "stdin") == 0)
        return read_line(STDIN_FILENO, option);
    cli_fail("bad --%s; use pass:TEXT, env:NAME, file:PATH, fd:NUMBER, stdin or prompt", option);
}

cli_bytes cli_passphrase_in(const cli_args *args, const char *name)
{
    const char *source = cli_arg(args, "passin");

    if (source == NULL || strcmp(source, "prompt") == 0)
        return ask("passin", name, false);
    return from_source(source, "passin", false);
}

cli_bytes cli_passphrase_out(const cli_args *args)
{
    const char *source = cli_arg(args, "passout"), *in = cli_arg(args, "passin");
    /* A file that both options name has the old pass phrase first and the new one second. */
    cli_bytes phrase = strcmp(source, "prompt") == 0
                           ? ask("passout", "the new key", true)
                           : from_source(source, "passout", in != NULL && strcmp(in, source) == 0);

    if (phrase.len == 0)
        cli_fail("the pass phrase of --passout is empty; leave the option out for a plain key");
    return phrase;
}
