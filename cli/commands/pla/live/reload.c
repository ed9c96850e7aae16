#include "commands/pla/live/reload.h"

#include <errno.h>
#include <openssl/crypto.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/report.h"

void cli_reload_reject(const cli_reload *reload, const char *reason)
{
    cli_warn("not reloaded: %s; the old %s stay in force", reason, reload->subject);
}

/* The child shares the service's queues and device, so it must not outlive it. */
static _Noreturn void read_in_child(const cli_reload *reload, pid_t parent)
{
    cli_snapshot snapshot = {0};

    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)
        _exit(CLI_EXIT_ERROR);
    reload->read(&snapshot, reload->args);

    const bool written = write(reload->file, snapshot.data, snapshot.len) == (ssize_t)snapshot.len;

    cli_snapshot_free(&snapshot);
    _exit(written ? CLI_EXIT_OK : CLI_EXIT_ERROR);
}

void cli_reload_start(cli_reload *reload)
{
    const pid_t parent = getpid();

    cli_reload_cancel(reload);
    if ((reload->file = memfd_create("snapshot", 0)) < 0) {
        cli_reload_reject(reload, strerror(errno));
        return;
    }

    const pid_t child = fork();

    if (child == 0)
        read_in_child(reload, parent);
    if (child < 0) {
        cli_reload_reject(reload, strerror(errno));
        close(reload->file);
        return;
    }
    reload->child = child;
}

static bool read_snapshot(cli_snapshot *snapshot, int file)
{
    const off_t len = lseek(file, 0, SEEK_END);
    uint8_t *data = len > 0 ? OPENSSL_malloc((size_t)len) : NULL;

    *snapshot = (cli_snapshot){.data = data, .len = (size_t)len, .room = (size_t)len};
    if (data != NULL && pread(file, data, snapshot->len, 0) == len)
        return true;
    cli_snapshot_free(snapshot);
    return false;
}

bool cli_reload_finish(cli_reload *reload, cli_snapshot *snapshot)
{
    int status;

    if (reload->child == 0 || waitpid(reload->child, &status, WNOHANG) != reload->child)
        return false;

    const bool done = status == 0 && read_snapshot(snapshot, reload->file);

    if (!done)
        cli_reload_reject(reload, status == 0 ? strerror(errno) : "a file could not be used");
    close(reload->file);
    reload->child = 0;
    return done;
}

void cli_reload_cancel(cli_reload *reload)
{
    if (reload->child == 0)
        return;
    kill(reload->child, SIGKILL);
    waitpid(reload->child, NULL, 0);
    close(reload->file);
    reload->child = 0;
}
