/* Keys, certificates and awkward points that several suites need. Each helper checks its calls. */
#ifndef TAUEC_TESTS_FIXTURES_H
#define TAUEC_TESTS_FIXTURES_H

#include "harness.h"
#include "api/context.h"

typedef struct {
    uint8_t data[512];
    size_t len;
} bytes;

/* A buffer or a string literal as a pair of arguments. */
#define IN(b) (b).data, (b).len
#define OUT(b) (b).data, bytes_room(&(b))
#define TEXT(literal) (const uint8_t *)(literal), sizeof(literal) - 1

#define MESSAGE TEXT("a message")
#define ID TEXT("alice")

/* Sets the length to the capacity, and returns its address. */
size_t *bytes_room(bytes *b);
bool bytes_equal(const bytes *a, const bytes *b);
bytes bytes_from_hex(const char *hex);
bytes bytes_from_scalar(const tauec_curve *curve, const tauec_int *k);

/* A small number, positive or negative, modulo the order. */
tauec_int scalar_from_small(const tauec_curve *curve, int value);
tauec_int scalar_at_random(const tauec_curve *curve);

/* The address of a copy of a key's scalar, which lasts to the end of the block. */
#define SCALAR(key) ((const tauec_int[]){scalar_of(key)})

/* A context in which the curve has all its tables, or one in which it will never get any. */
tauec_ctx *context_with_tables(const tauec_curve *curve, bool tables);

/* A context whose batches on this curve run in this back end's lanes, however few their items, or
 * NULL if the back end has none for the curve or this CPU cannot run it. */
tauec_ctx *context_in_lanes(const tauec_curve *curve, unsigned backend);

/* Keeps a table that has not been built from ever being built. */
void forbid_table(tauec_lazy_table *table);

tauec_int scalar_of(const tauec_seckey *key);
tauec_seckey *key_at_random(const tauec_curve *curve);
tauec_seckey *key_from_scalar(const tauec_curve *curve, const tauec_int *d);

/* A random point on a curve that has a cofactor, outside the subgroup. */
tauec_affine point_outside_subgroup(const tauec_curve *curve);

/* Someone whom a new authority has certified as ID. */
typedef struct {
    tauec_seckey *authority_key, *secret, *key;
    tauec_authority *authority;
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    bytes compact;
} holder;

holder holder_new(tauec_ctx *ctx, const tauec_curve *curve);
void holder_free(holder *h);

/* The holder's signature on MESSAGE. */
bytes holder_sign(const holder *h, unsigned flags);

#endif
