/* Walks through the whole API, for the tests that make something fail on the way.
 *
 * A tour stops at the first failure, checks that the failed call left no object and wrote no
 * output, frees everything, and returns that call's status. */
#ifndef TAUEC_TESTS_UNIT_API_WALK_H
#define TAUEC_TESTS_UNIT_API_WALK_H

#include <tauec/status.h>

typedef enum {
    WALK_KEYS,
    WALK_ICNR,
    WALK_ECQV,
    WALK_ECIES,
    WALK_PACKETS,
    WALK_IEEE1609,
    WALK_COUNT
} walk_kind;

tauec_status api_walk(walk_kind kind);

#endif
