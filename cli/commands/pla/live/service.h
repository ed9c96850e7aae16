/* What the commands that run until they are stopped have in common. */
#ifndef TAUEC_CLI_PLA_SERVICE_H
#define TAUEC_CLI_PLA_SERVICE_H

#include <signal.h>
#include <stdint.h>

/* Nanoseconds since 1970. */
uint64_t cli_pla_now(void);

/* Fails with "cannot `action`" and errno's reason, and with a hint if privilege is lacking. */
_Noreturn void cli_pla_fail(const char *action, const char *object);

/* Keeps a SIGHUP that comes while the command starts for later, when it would otherwise be fatal.
 */
void cli_pla_defer_reloads(void);

/* Blocks SIGTERM, SIGINT, SIGUSR1, SIGHUP and SIGCHLD, also for threads that start later, and
 * returns a descriptor that is readable when one has come. SIGPIPE is ignored from then on. */
int cli_pla_catch_signals(void);

/* Takes one signal, and returns its number. */
int cli_pla_next_signal(int signals);

/* Tells the service manager, if there is one, that packets can flow (sd_notify(3)). */
void cli_pla_notify_ready(void);

#endif
