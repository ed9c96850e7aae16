/* The command line of tauec-lab and tauec-peers: that of `tauec speed`, cut down. */
#ifndef TAUEC_BENCH_ARGUMENTS_H
#define TAUEC_BENCH_ARGUMENTS_H

#include "speed/harness/plan.h"

/* Reads the arguments into the plan and carries it out. Returns the exit status. */
int lab_run(bench_plan *plan, int argc, char **argv);

#endif
