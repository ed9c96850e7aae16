/* Welch's t-test between two classes of timings, as in Reparaz, Balasch and Verbauwhede, "Dude, is
 * my code constant time?" Interruptions only ever add time, so the test is repeated on what lies
 * below each of several percentiles. */
#ifndef TAUEC_TESTS_TIMING_WELCH_H
#define TAUEC_TESTS_TIMING_WELCH_H

#include <stddef.h>

enum {
    WELCH_CROPS = 8
};

typedef struct {
    double count, mean, squares;
} welch_moments;

typedef struct {
    double limits[WELCH_CROPS];
    welch_moments classes[WELCH_CROPS][2];
} welch;

/* Takes the percentiles from a trial run, which it sorts. */
void welch_start(welch *w, double *times, size_t count);
void welch_add(welch *w, double time, int class_number);

/* The largest |t| of any crop. */
double welch_result(const welch *w);

#endif
