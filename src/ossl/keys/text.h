/* Text as editors and shells save it, reduced to ASCII. */
#ifndef TAUEC_OSSL_KEYS_TEXT_H
#define TAUEC_OSSL_KEYS_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    enum {
        TAUEC_TEXT_UNKNOWN,
        TAUEC_TEXT_BYTES,
        TAUEC_TEXT_UTF16LE,
        TAUEC_TEXT_UTF16BE
    } form;
} tauec_text;

/* Converts the next piece of a text in place, and returns its new length. A byte-order mark is
 * dropped, and a UTF-16 unit beyond ASCII becomes '?'. Every piece but the last must have an even
 * length of at least 4. */
size_t tauec_text_to_ascii(tauec_text *text, uint8_t *data, size_t len);

#endif
