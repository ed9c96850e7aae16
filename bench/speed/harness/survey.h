/* Carries out a plan: results go to standard output, progress and errors to standard error. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_SURVEY_H
#define TAUEC_BENCH_SPEED_HARNESS_SURVEY_H

#include "speed/harness/measure.h"

/* Finishes the plan first. The result serves as an exit status. */
bench_status bench_survey(bench_plan *plan);

#endif
