/* Arguments, drawn from a run's seed. Most are good, and some are bad. */
#ifndef TAUEC_TESTS_DIFFERENTIAL_DRAW_H
#define TAUEC_TESTS_DIFFERENTIAL_DRAW_H

#include "run.h"

uint64_t draw(run *r);
int below(run *r, size_t limit);
bool one_in(run *r, size_t n);

#define PICK(r, array) ((array)[below(r, COUNT(array))])

/* One of the words in a list such as "a|b|c". */
typedef struct {
    char text[64];
} word;

word draw_word(run *r, const char *words);

/* The size of a buffer for an output of `size` bytes, or NO_BUFFER. */
int draw_room(run *r, int size);

EC_GROUP *draw_group(run *r);

/* Every message and digest is a run of these bytes. */
#define MESSAGE_BYTES 1024
extern uint8_t message[MESSAGE_BYTES];

/* The key pairs of a group are numbered, so that separate calls can agree on one. */
#define GOOD_SCALARS "first|first|first|second|one|order-1"
#define BAD_SCALARS "zero|order|order+1|huge"
#define GOOD_POINTS "first|first|first|second|compressed|hybrid"
#define BAD_POINTS "infinity|off-curve|truncated|empty|bad-form|outside|small-order|overlong"

BIGNUM *make_scalar(const EC_GROUP *group, const char *kind);
buffer make_point(const EC_GROUP *group, const char *kind);

#endif
