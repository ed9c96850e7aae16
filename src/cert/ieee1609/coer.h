/* The canonical octet encoding rules (ITU-T X.696), as far as IEEE 1609.2 uses them.
 *
 * A reader or writer remembers its first failure. After one, a reader gives zeros and empty spans,
 * so a parser need only look at the status in its loops and at its end. */
#ifndef TAUEC_CERT_IEEE1609_COER_H
#define TAUEC_CERT_IEEE1609_COER_H

#include <tauec/ieee1609.h>

#include "protocol/platform.h"

typedef struct {
    const uint8_t *at, *end;
    tauec_status status;
} tauec_coer_reader;

tauec_coer_reader tauec_coer_start(tauec_ieee1609_bytes in);

/* The reader's status, where it should have come to its end. */
TAUEC_MUST_USE tauec_status tauec_coer_finish(const tauec_coer_reader *r);

void tauec_coer_require(tauec_coer_reader *r, bool condition, tauec_status otherwise);

/* What has been read since the reader was at `start`. */
tauec_ieee1609_bytes tauec_coer_since(const tauec_coer_reader *r, const uint8_t *start);

/* Values whose size the type fixes. */
tauec_ieee1609_bytes tauec_coer_take(tauec_coer_reader *r, size_t len);
void tauec_coer_copy(tauec_coer_reader *r, uint8_t *out, size_t len);
uint64_t tauec_coer_fixed(tauec_coer_reader *r, size_t len);

/* Values that follow their length. A quantity counts items of at least `item_bytes` bytes. */
tauec_ieee1609_bytes tauec_coer_octets(tauec_coer_reader *r, size_t min, size_t max);
uint64_t tauec_coer_unsigned(tauec_coer_reader *r);
int64_t tauec_coer_signed(tauec_coer_reader *r);
size_t tauec_coer_quantity(tauec_coer_reader *r, size_t item_bytes);

/* A SEQUENCE OF items of a fixed size: their bytes, end to end. */
tauec_ieee1609_bytes tauec_coer_array(tauec_coer_reader *r, size_t item_bytes);

unsigned tauec_coer_enumerated(tauec_coer_reader *r);

/* A SEQUENCE's first byte. From the top it has a bit for the extension marker, if the type has one,
 * and one for each optional field: `bits` in all. */
unsigned tauec_coer_preamble(tauec_coer_reader *r, unsigned bits);

/* Passes over a SEQUENCE's extension additions, and gives the encodings of the first `count`. One
 * that is absent has NULL data. */
void tauec_coer_extensions(tauec_coer_reader *r, tauec_ieee1609_bytes *known, size_t count);

/* The index of a CHOICE that has no extension marker, and `count` alternatives. */
unsigned tauec_coer_tag(tauec_coer_reader *r, unsigned count);

/* A CHOICE with `root` alternatives before its extension marker, and `known` in all. Any other is
 * passed over, and gets the index `known`. Read the alternative between these two calls. */
typedef struct {
    unsigned index;
    const uint8_t *outer_end; /* NULL unless the alternative is wrapped in a length */
} tauec_coer_choice;

tauec_coer_choice tauec_coer_choose(tauec_coer_reader *r, unsigned root, unsigned known);
void tauec_coer_end_choice(tauec_coer_reader *r, tauec_coer_choice choice);

/* Writes to `out`, which has room, or to `hasher`. With neither it only counts. */
typedef struct {
    uint8_t *out;
    tauec_hasher *hasher;
    size_t len;
    tauec_status status;
} tauec_coer_writer;

/* Fails with TAUEC_ERR_COER unless the condition holds. */
void tauec_coer_put_require(tauec_coer_writer *w, bool condition);

void tauec_coer_put(tauec_coer_writer *w, const uint8_t *data, size_t len);
void tauec_coer_put_fixed(tauec_coer_writer *w, uint64_t value, size_t len);
void tauec_coer_put_length(tauec_coer_writer *w, size_t len);
void tauec_coer_put_octets(tauec_coer_writer *w, tauec_ieee1609_bytes octets);
void tauec_coer_put_unsigned(tauec_coer_writer *w, uint64_t value);
void tauec_coer_put_signed(tauec_coer_writer *w, int64_t value);
void tauec_coer_put_array(tauec_coer_writer *w, tauec_ieee1609_bytes items, size_t item_bytes);
void tauec_coer_put_tag(tauec_coer_writer *w, unsigned index);

/* The tag of an alternative of `len` bytes, and that length if it is past the extension marker. */
void tauec_coer_put_choice(tauec_coer_writer *w, unsigned index, unsigned root, size_t len);

/* SEQUENCE OF. `item` is room for one item. */
typedef struct {
    size_t size;
    void (*read)(tauec_coer_reader *r, void *item);
    void (*write)(tauec_coer_writer *w, const void *item);
} tauec_coer_type;

/* Checks `count` items, whose quantity has been read, so that going through them cannot fail. */
tauec_ieee1609_list tauec_coer_items(tauec_coer_reader *r, size_t count,
                                     const tauec_coer_type *type, void *item);
tauec_ieee1609_list tauec_coer_list(tauec_coer_reader *r, const tauec_coer_type *type, void *item);
bool tauec_coer_next(tauec_ieee1609_list *list, const tauec_coer_type *type, void *item);

void tauec_coer_put_items(tauec_coer_writer *w, tauec_ieee1609_list list,
                          const tauec_coer_type *type, void *item);
void tauec_coer_put_list(tauec_coer_writer *w, tauec_ieee1609_list list,
                         const tauec_coer_type *type, void *item);

#endif
