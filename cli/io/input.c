#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <openssl/crypto.h>

#include "io/report.h"
#include "ossl/keys/text.h"

struct cli_input {
    const char *name;
    int fd;
    struct opened_file *file;
    bool ended;
    uint64_t bytes_read, limit;
    const char *what; /* names the limit */
    tauec_text text;
    cli_codec codec;
    uint8_t buffer[64 * 1024];
};

static struct opened_file {
    dev_t device;
    ino_t inode;
    unsigned readers;
    struct opened_file *next;
} * opened_files;

cli_bytes cli_bytes_new(size_t len)
{
    return (cli_bytes){cli_allocated(calloc(len + 1, 1)), len};
}

cli_bytes cli_bytes_copy(const void *data, size_t len)
{
    cli_bytes bytes = cli_bytes_new(len);

    if (len != 0)
        memcpy(bytes.data, data, len);
    return bytes;
}

void cli_bytes_truncate(cli_bytes *bytes, size_t len)
{
    OPENSSL_cleanse(bytes->data + len, bytes->len - len);
    bytes->len = len;
}

void cli_bytes_free(cli_bytes *bytes)
{
    if (bytes->data != NULL)
        cli_bytes_truncate(bytes, 0);
    free(bytes->data);
    bytes->data = NULL;
}

static bool is_standard_input(const char *path)
{
    return path == NULL || strcmp(path, "-") == 0;
}

const char *cli_input_name(const char *path)
{
    return is_standard_input(path) ? "standard input" : path;
}

static bool was_opened(const struct stat *file, bool and_still_is)
{
    for (const struct opened_file *opened = opened_files; opened != NULL; opened = opened->next) {
        if (opened->device == file->st_dev && opened->inode == file->st_ino &&
            (opened->readers > 0 || !and_still_is))
            return true;
    }
    return false;
}

bool cli_is_input(const struct stat *file)
{
    return was_opened(file, false);
}

bool cli_is_being_read(const struct stat *file)
{
    return was_opened(file, true);
}

static _Noreturn void fail_to_read(const cli_input *input)
{
    cli_fail("cannot read %s: %s", input->name, strerror(errno));
}

cli_input *cli_input_open(const char *path, cli_encoding encoding)
{
    static bool standard_input_used;
    cli_input *input = cli_allocated(calloc(1, sizeof(*input)));
    struct stat file;

    input->name = cli_input_name(path);
    input->codec.encoding = encoding;
    input->limit = UINT64_MAX;
    input->fd = is_standard_input(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (input->fd < 0 || fstat(input->fd, &file) != 0)
        fail_to_read(input);

    /* A stream can be read only once, even under another name such as /dev/stdin. */
    if ((is_standard_input(path) && standard_input_used) ||
        (S_ISFIFO(file.st_mode) && cli_is_input(&file)))
        cli_fail("%s cannot be read twice; give one of the inputs as a file", input->name);
    standard_input_used |= is_standard_input(path);

    struct opened_file *opened = cli_allocated(malloc(sizeof(*opened)));
    *opened = (struct opened_file){file.st_dev, file.st_ino, 1, opened_files};
    input->file = opened_files = opened;
    return input;
}

/* Reads until the buffer is full or the input ends. */
static size_t fill(cli_input *input)
{
    size_t len = 0;

    while (len < sizeof(input->buffer) && !input->ended) {
        ssize_t count = read(input->fd, input->buffer + len, sizeof(input->buffer) - len);

        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            fail_to_read(input);
        input->ended = count == 0;
        input->bytes_read += count;
        len += count;
        if (input->bytes_read > input->limit)
            cli_fail("%s is too large for %s, which has at most %u KiB; is it the right file?",
                     input->name, input->what, (unsigned)(input->limit / 1024));
    }
    return len;
}

static size_t decode(cli_input *input, size_t len)
{
    len = tauec_text_to_ascii(&input->text, input->buffer, len);
    if (!cli_decode(&input->codec, input->buffer, &len) ||
        (input->ended && !cli_decode_end(&input->codec)))
        cli_fail("%s is not valid %s; check --encoding", input->name,
                 cli_encoding_name(input->codec.encoding));
    return len;
}

size_t cli_input_next(cli_input *input, const uint8_t **data)
{
    size_t len = 0;

    while (len == 0 && !input->ended) {
        len = fill(input);
        if (input->codec.encoding != CLI_BINARY)
            len = decode(input, len);
    }
    *data = input->buffer;
    return len;
}

int cli_input_fd(const cli_input *input)
{
    input->file->readers++;
    return input->fd;
}

void cli_input_close(cli_input *input)
{
    close(input->fd);
    input->file->readers--;
    OPENSSL_cleanse(input, sizeof(*input));
    free(input);
}

cli_bytes cli_read_file(const char *path, cli_encoding encoding, size_t limit, const char *what)
{
    cli_input *input = cli_input_open(path, encoding);
    cli_bytes room = cli_bytes_new(limit);
    const uint8_t *piece;

    input->limit = limit;
    input->what = what;
    room.len = 0;
    for (size_t len; (len = cli_input_next(input, &piece)) != 0; room.len += len)
        memcpy(room.data + room.len, piece, len);
    cli_input_close(input);

    cli_bytes bytes = cli_bytes_copy(room.data, room.len);
    cli_bytes_free(&room);
    return bytes;
}

cli_bytes cli_bytes_as_text(const cli_bytes *contents)
{
    cli_bytes text = cli_bytes_copy(contents->data, contents->len);
    size_t len = tauec_text_to_ascii(&(tauec_text){0}, text.data, text.len);
    bool binary = false;

    for (const uint8_t *c = text.data; c < text.data + len; c++)
        binary |= (*c < ' ') & ((uint8_t)(*c - '\t') > '\r' - '\t');
    cli_bytes_truncate(&text, binary ? 0 : len);
    return text;
}

bool cli_bytes_decode(cli_bytes *out, const cli_bytes *text, cli_encoding encoding)
{
    cli_codec codec = {.encoding = encoding};

    *out = cli_bytes_copy(text->data, text->len);
    size_t len = tauec_text_to_ascii(&(tauec_text){0}, out->data, out->len);
    if (!cli_decode(&codec, out->data, &len) || !cli_decode_end(&codec)) {
        cli_bytes_free(out);
        return false;
    }
    cli_bytes_truncate(out, len);
    return true;
}

bool cli_string_decode(cli_bytes *out, const char *text, cli_encoding encoding)
{
    return cli_bytes_decode(out, &(cli_bytes){(uint8_t *)text, strlen(text)}, encoding);
}

cli_bytes cli_arg_hex(const cli_args *args, const char *name)
{
    const char *value = cli_arg(args, name);
    cli_bytes bytes = {0};

    if (value != NULL && !cli_string_decode(&bytes, value, CLI_HEX))
        cli_fail("--%s is not valid hex; give two digits for each byte", name);
    return bytes;
}
