/* What the commands that run until they are stopped have in common. */
#ifndef TAUEC_CLI_PLA_SERVICE_H
#define TAUEC_CLI_PLA_SERVICE_H

#include "commands/pla/tally.h"

/* Nanoseconds since 1970. */
uint64_t cli_pla_now(void);

/* Fails with "cannot `action`" and errno's reason, and with a hint if privilege is lacking. */
_Noreturn void cli_pla_fail(const char *action, const char *object);

/* Blocks SIGTERM, SIGINT and SIGUSR1, also for threads that start later, and returns a descriptor
 * that is readable when one has come. SIGPIPE is ignored from then on. */
int cli_pla_catch_signals(void);

/* Takes one signal. SIGUSR1 prints the tally; the others return false. */
bool cli_pla_heed_signal(int signals, const cli_pla_tally *tally);

#endif
