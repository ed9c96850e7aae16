/* Bytes as hexadecimal or base64 text, in pieces of any size. */
#ifndef TAUEC_CLI_IO_ENCODING_H
#define TAUEC_CLI_IO_ENCODING_H

#include "command.h"

typedef enum {
    CLI_BINARY,
    CLI_HEX,
    CLI_BASE64,
    CLI_BASE64URL /* only for writing, since CLI_BASE64 reads it too; not a value of --encoding */
} cli_encoding;

/* clang-format off */
#define CLI_OPTION_ENCODING(what) \
    {"encoding", "ENC", what ": binary (default), hex or base64", CLI_OPTIONAL}
/* clang-format on */

cli_encoding cli_arg_encoding(const cli_args *args);
const char *cli_encoding_name(cli_encoding encoding);

/* Bits that do not yet make a whole digit or byte. Start with {.encoding = ...}. */
typedef struct {
    cli_encoding encoding; /* not CLI_BINARY */
    uint32_t bits;
    unsigned bit_count;
    bool padded, unfinished; /* after a base64 pad; after a separator that promises more */
} cli_codec;

/* Writes at most 2 * len digits and returns their number. */
size_t cli_encode(cli_codec *codec, char *out, const uint8_t *data, size_t len);

/* Writes the last digit, the padding and a newline, and returns their length. */
size_t cli_encode_end(cli_codec *codec, char out[4]);

/* Decodes data[0..*len) in place and updates *len. Returns false at a character that does not
 * belong. Line breaks are skipped. Hexadecimal may have either case and 0x, and between bytes
 * blanks, colons, hyphens and the punctuation of a C array. Base64 may have blanks, use the URL
 * alphabet and leave out its padding. */
bool cli_decode(cli_codec *codec, uint8_t *data, size_t *len);

/* Whether the text may end here. */
bool cli_decode_end(const cli_codec *codec);

#endif
