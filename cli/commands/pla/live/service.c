#include "commands/pla/live/service.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <tauec/pla.h>
#include <time.h>
#include <unistd.h>

#include "io/report.h"

uint64_t cli_pla_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * TAUEC_PLA_SECOND + (uint64_t)now.tv_nsec;
}

void cli_pla_fail(const char *action, const char *object)
{
    cli_fail("cannot %s %s: %s%s", action, object, strerror(errno),
             errno == EPERM || errno == EACCES ? "; run it as root" : "");
}

int cli_pla_catch_signals(void)
{
    sigset_t set;

    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGUSR1);
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGPIPE, SIG_IGN);

    const int fd = signalfd(-1, &set, 0);

    if (fd < 0)
        cli_pla_fail("catch", "signals");
    return fd;
}

bool cli_pla_heed_signal(int signals, const cli_pla_tally *tally)
{
    struct signalfd_siginfo info;

    if (read(signals, &info, sizeof(info)) != sizeof(info) || info.ssi_signo != SIGUSR1)
        return false;
    cli_pla_print_tally(stdout, tally);
    return true;
}
