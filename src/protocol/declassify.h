/* Marks the places where a value that was computed from secrets becomes public.
 *
 * These calls are the only exemptions from the checks in tests/constant_time, so each needs its
 * reason beside it. Other builds compile them to nothing. */
#ifndef TAUEC_PROTOCOL_DECLASSIFY_H
#define TAUEC_PROTOCOL_DECLASSIFY_H

#include "field/word.h"

#if defined(TAUEC_VALGRIND) && __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#define TAUEC_DECLASSIFY(data, len) ((void)VALGRIND_MAKE_MEM_DEFINED(data, len))
#elif defined(TAUEC_TRACED)
void tauec_traced_declassify(void *data, size_t len);
#define TAUEC_DECLASSIFY(data, len) tauec_traced_declassify((void *)(data), len)
#else
#define TAUEC_DECLASSIFY(data, len) ((void)(data), (void)(len))
#endif

/* Turns a secret condition into one that may be branched on. */
static inline bool tauec_reveal(tauec_mask mask)
{
    TAUEC_DECLASSIFY(&mask, sizeof mask);
    return mask != 0;
}

#endif
