/* Printing nested values on standard output, either for people or as JSON.
 *
 * `name` is the value's key in JSON, from which the label for people is made. It is NULL in a list.
 */
#ifndef TAUEC_CLI_COMMANDS_IEEE1609_OUTLINE_H
#define TAUEC_CLI_COMMANDS_IEEE1609_OUTLINE_H

#include <tauec/ieee1609.h>

#include "speed/output/json_writer.h"

/* For people, a block has a line for each value, and a row keeps all that is in it on one line. */
typedef enum {
    OUTLINE_BLOCK,
    OUTLINE_LIST, /* a block of values with no names */
    OUTLINE_ROW,
    OUTLINE_ROW_LIST
} outline_shape;

/* Start with {.as_json = ...}, and open a block with no name. */
typedef struct {
    bool as_json;
    json_writer json;
    unsigned blocks, rows; /* how many are open */
    bool row_has_value;
} outline;

void outline_open(outline *o, const char *name, outline_shape shape);
void outline_close(outline *o, outline_shape shape);

/* `word` is the program's own, and `text` is from outside. Text that is not UTF-8 has no form in
 * JSON, and is given in hex under `name` with _hex after it. */
void outline_word(outline *o, const char *name, const char *word);
void outline_text(outline *o, const char *name, tauec_ieee1609_bytes text);
void outline_hex(outline *o, const char *name, const uint8_t *data, size_t len);
void outline_flag(outline *o, const char *name, bool value);

/* The format must make a number of JSON. */
__attribute__((format(printf, 3, 4))) void outline_number(outline *o, const char *name,
                                                          const char *format, ...);

#endif
