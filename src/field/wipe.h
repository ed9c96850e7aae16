/* Wiping what arithmetic on secrets leaves in its stack frames. */
#ifndef TAUEC_FIELD_WIPE_H
#define TAUEC_FIELD_WIPE_H

#include "field/int.h"

/* How far below their caller an optimised build's functions keep secrets: those of
 * "field/modular.h", and a multiplication by a scalar of this many words. */
#define TAUEC_STACK_MODULAR ((size_t)512 + 128 * TAUEC_WORDS)
#define TAUEC_STACK_PRODUCT(words) (256 * sizeof(void *) + 384 * TAUEC_WORDS + 512 * (words))

/* The same for a batch in lanes whose bundles have this size, and for one comb in them. The
 * products of a long binary field in few lanes take more than its small bundles would suggest. */
#define TAUEC_STACK_LANES(bundle_size) (4096 + 6 * ((bundle_size) < 512 ? 512 : (bundle_size)))
#define TAUEC_STACK_SPREAD(bundle_size) (3072 + 8 * (bundle_size))

/* Zeroes that much of the stack below the caller. */
void tauec_wipe_stack(size_t bytes);

#endif
