/* What the library's fuzzers share. Each defines the three functions at the end. */
#ifndef TAUEC_TESTS_FUZZ_SUPPORT_H
#define TAUEC_TESTS_FUZZ_SUPPORT_H

#include <stdlib.h>
#include <tauec/tauec.h>

#include "api/call.h"

typedef struct {
    uint8_t data[4096];
    size_t len;
} buffer;

/* A buffer, a span or a string literal as a pair of arguments. */
#define IN(b) (b).data, (b).len
#define OUT(b) (b).data, buffer_room(&(b))
#define TEXT(literal) (const uint8_t *)(literal), sizeof(literal) - 1

#define SAME(a, b) ((a).len == (b).len && memcmp((a).data, (b).data, (a).len) == 0)

#define REQUIRE(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))
#define REQUIRE_OK(call) REQUIRE((call) == TAUEC_OK)

extern tauec_ctx *ctx;

size_t *buffer_room(buffer *b);
void append(buffer *b, const uint8_t *data, size_t len);
_Noreturn void broken(const char *condition, const char *file, int line);

/* These take from the front of the input. Past its end there are zeros, or nothing. */
uint8_t take_byte(tauec_span *input);
tauec_span take(tauec_span *input, size_t len);

/* One small curve of each kind: Koblitz, even degree, prime with a cofactor, and prime. */
#define CURVE_COUNT 4
const tauec_curve *curve_number(size_t number);

tauec_seckey *new_key(const tauec_curve *curve);

/* Writes a seed: the bytes that choose what to do, and then the data. */
#define SEED(in, ...)                                                                              \
    write_seed((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}), IN(in))
void write_seed(const uint8_t *head, size_t head_len, const uint8_t *data, size_t len);

/* The random source restarts before each of these, so keys and runs can be repeated. */
void set_up(void);
void write_seeds(void);
void try_input(tauec_span input);

#endif
