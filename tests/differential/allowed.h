/* The differences from stock that the manual lists. */
#ifndef TAUEC_TESTS_DIFFERENTIAL_ALLOWED_H
#define TAUEC_TESTS_DIFFERENTIAL_ALLOWED_H

#include "run.h"

/* The bits that this call adds to a run's `armed`. */
uint64_t differences_armed_by(const char *call);

/* Judges the outcomes of the run's last call, and marks the run if its sides have diverged. */
bool difference_is_allowed(run *r, const char *stock, const char *ours);

/* Names each allowed difference that the manual does not list. */
bool manual_lists_every_difference(void);

void print_allowed_differences(void);

#endif
