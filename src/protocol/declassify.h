/* Marks the places where a value that was computed from secrets becomes public.
 *
 * The constant-time check runs under Valgrind with secrets marked undefined, and these calls are
 * its only exemptions, so each needs its reason beside it. Other builds compile them to nothing. */
#ifndef TAUEC_PROTOCOL_DECLASSIFY_H
#define TAUEC_PROTOCOL_DECLASSIFY_H

#include "field/word.h"

#if defined(TAUEC_VALGRIND) && __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#define TAUEC_DECLASSIFY(data, len) ((void)VALGRIND_MAKE_MEM_DEFINED(data, len))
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
