/* All the error handling that the examples have. */
#ifndef TAUEC_EXAMPLES_CHECK_H
#define TAUEC_EXAMPLES_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <tauec/tauec.h>

static inline void check(tauec_status status)
{
    if (status != TAUEC_OK) {
        fprintf(stderr, "%s\n", tauec_status_string(status));
        exit(EXIT_FAILURE);
    }
}

#endif
