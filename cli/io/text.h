/* Text as editors and shells save it, reduced to ASCII. */
#ifndef TAUEC_CLI_IO_TEXT_H
#define TAUEC_CLI_IO_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    enum {
        CLI_TEXT_UNKNOWN,
        CLI_TEXT_BYTES,
        CLI_TEXT_UTF16LE,
        CLI_TEXT_UTF16BE
    } form;
} cli_text;

/* Converts the next piece of a text in place, and returns its new length. A byte-order mark is
 * dropped, and a UTF-16 unit beyond ASCII becomes '?'. Every piece but the last must have an even
 * length of at least 4. */
size_t cli_text_to_ascii(cli_text *text, uint8_t *data, size_t len);

#endif
