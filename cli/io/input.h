/* Reading files and standard input. A path that is NULL or "-" means standard input, which can be
 * opened once. Every function fails the command when it cannot do its job. */
#ifndef TAUEC_CLI_IO_INPUT_H
#define TAUEC_CLI_IO_INPUT_H

#include <sys/stat.h>

#include "io/encoding.h"

/* The largest files that are read whole, in bytes before decoding. */
enum {
    CLI_KEY_LIMIT = 64 * 1024,
    CLI_CERTIFICATE_LIMIT = 256 * 1024, /* the longest identity fits, even in UTF-16 */
    CLI_SIGNATURE_LIMIT = 4 * 1024,
};

/* Bytes on the heap, which may be secret. A zero follows them. */
typedef struct {
    uint8_t *data;
    size_t len;
} cli_bytes;

cli_bytes cli_bytes_new(size_t len);
cli_bytes cli_bytes_copy(const void *data, size_t len);

/* Shortens, and wipes what is cut off. */
void cli_bytes_truncate(cli_bytes *bytes, size_t len);

/* Wipes and frees. */
void cli_bytes_free(cli_bytes *bytes);

typedef struct cli_input cli_input;

/* What messages call the path. */
const char *cli_input_name(const char *path);

cli_input *cli_input_open(const char *path, cli_encoding encoding);

/* Points *data to the next decoded piece, which lasts until the next call, and returns its length.
 * Returns 0 at the end. */
size_t cli_input_next(cli_input *input, const uint8_t **data);

/* The descriptor, for a library that does its own reading. It stays the input's. The library may
 * keep a duplicate, so from now on the file counts as being read. */
int cli_input_fd(const cli_input *input);

void cli_input_close(cli_input *input);

/* Reads and decodes a whole file of at most `limit` bytes. `what` is such as "a key". */
cli_bytes cli_read_file(const char *path, cli_encoding encoding, size_t limit, const char *what);

/* A copy of a text without its byte-order mark, and from UTF-16 if need be. The copy is empty if
 * there are control characters other than white space. The caller frees it. */
cli_bytes cli_bytes_as_text(const cli_bytes *contents);

/* Decodes a whole text into a new *out and returns true, or returns false if it is not valid. */
bool cli_bytes_decode(cli_bytes *out, const cli_bytes *text, cli_encoding encoding);
bool cli_string_decode(cli_bytes *out, const char *text, cli_encoding encoding);

/* The bytes that an option gives in hexadecimal. data is NULL if the option is absent. */
cli_bytes cli_arg_hex(const cli_args *args, const char *name);

/* Whether the command has opened this file as an input. */
bool cli_is_input(const struct stat *file);

/* Whether it still has it open. */
bool cli_is_being_read(const struct stat *file);

#endif
