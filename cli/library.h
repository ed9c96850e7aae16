/* The command's side of libtauec: one context, statuses as errors, and curves by name. */
#ifndef TAUEC_CLI_LIBRARY_H
#define TAUEC_CLI_LIBRARY_H

#include <tauec/tauec.h>

/* The context, which is made on first use and lasts until the process ends. */
tauec_ctx *cli_ctx(void);

/* Unless the status is TAUEC_OK, ends the command with "`what`: the status in words". A verdict on
 * a signature, certificate, request, response or cryptogram exits with CLI_EXIT_REFUSED. */
void cli_check(tauec_status status, const char *what);

/* Fails, suggesting the nearest name, if there is no such curve. */
const tauec_curve *cli_find_curve(const char *name);

void cli_warn_if_weak(const tauec_curve *curve);

/* Fails unless the curves are equal. The paths say which files they came from. */
void cli_check_same_curve(const tauec_curve *a, const char *a_path, const tauec_curve *b,
                          const char *b_path);

#endif
