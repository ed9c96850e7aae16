/* The parts of tauec-lab, which times what is only for study. */
#ifndef TAUEC_BENCH_LAB_H
#define TAUEC_BENCH_LAB_H

#include "speed/harness/operation.h"

extern const bench_operation lab_textbook_operations[], lab_rsa_operations[],
    lab_anomaly_operations[];

/* These print JSON, and return false on failure. */

/* The bit lengths of every curve's parameters. */
bool lab_print_parameters(void);

/* The densities of separate and of joint tau-adic recodings, on random scalars. */
bool lab_print_densities(void);

/* By what factor the tables of keys slow verification down, where each key comes once, and where
 * each leaves just as it has earned its table. */
bool lab_print_key_costs(const char *curve_name);

#endif
