#include "commands/pla/live/service.h"

#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/un.h>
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

void cli_pla_defer_reloads(void)
{
    sigset_t set;

    sigemptyset(&set);
    sigaddset(&set, SIGHUP);
    sigprocmask(SIG_BLOCK, &set, NULL);
}

int cli_pla_catch_signals(void)
{
    sigset_t set;

    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGUSR1);
    sigaddset(&set, SIGHUP);
    sigaddset(&set, SIGCHLD);
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, a child would leave no status */

    const int fd = signalfd(-1, &set, 0);

    if (fd < 0)
        cli_pla_fail("catch", "signals");
    return fd;
}

int cli_pla_next_signal(int signals)
{
    struct signalfd_siginfo info;

    return read(signals, &info, sizeof(info)) == sizeof(info) ? (int)info.ssi_signo : SIGTERM;
}

void cli_pla_notify_ready(void)
{
    static const char message[] = "READY=1";
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un to = {.sun_family = AF_UNIX};

    if (path == NULL || strlen(path) > sizeof(to.sun_path))
        return;
    memcpy(to.sun_path, path, strlen(path));
    if (path[0] == '@')
        to.sun_path[0] = '\0'; /* an abstract name */

    const int fd = socket(AF_UNIX, SOCK_DGRAM, 0);

    if (sendto(fd, message, strlen(message), 0, (struct sockaddr *)&to,
               offsetof(struct sockaddr_un, sun_path) + strlen(path)) < 0)
        cli_warn("cannot notify the service manager at %s: %s", path, strerror(errno));
    close(fd);
}
