/* An ECIES stream's output and spool, in memory. */
#ifndef TAUEC_TESTS_FILES_H
#define TAUEC_TESTS_FILES_H

#include "fixtures.h"

typedef struct {
    bytes output, spool;
    int calls_left; /* the call that brings this to 0 fails */
} files;

tauec_ecies_write_fn files_output, files_spool;
tauec_ecies_read_fn files_recall;

#endif
