/* What decides whether a case leaks. A program links one of the two judges, which also defines the
 * marks of "check.h":
 *
 *   memcheck.c       follows secrets through Valgrind, whatever their values
 *   trace/compare.c  runs the case with several secrets, and compares the traces */
#ifndef TAUEC_TESTS_CONSTANT_TIME_JUDGE_H
#define TAUEC_TESTS_CONSTANT_TIME_JUDGE_H

#include "check.h"
#include "field/backend.h"

void judge_open(void);

/* The back ends that can run before this judge. */
tauec_backends runnable(void);

/* Runs a case. True if a branch or an address in it depends on a secret. */
bool leaks(void (*run)(const subject *), const subject *s);

/* Ends the line of totals. */
void judge_close(void);

#endif
