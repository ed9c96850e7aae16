#include "io/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/report.h"

#define TEMPORARY_NAME ".tauec-XXXXXX"

struct cli_staged {
    cli_staged *next;
    volatile sig_atomic_t exists;
    char path[];
};

/* Never freed, because a signal handler may walk it at any time. */
static cli_staged *volatile all_staged;

static void remove_all(void)
{
    for (cli_staged *staged = all_staged; staged != NULL; staged = staged->next) {
        if (staged->exists)
            unlink(staged->path);
    }
}

static void remove_all_and_die(int number)
{
    remove_all();
    raise(number);
}

/* Leaves alone any signal that is ignored, or that the command handles itself. */
static void arrange_removal(void)
{
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    struct sigaction removal = {.sa_handler = remove_all_and_die, .sa_flags = SA_RESETHAND}, old;

    atexit(remove_all);
    for (size_t i = 0; i < sizeof(fatal) / sizeof(*fatal); i++) {
        if (sigaction(fatal[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(fatal[i], &removal, NULL);
    }
}

cli_staged *cli_stage(int *fd, const char *destination)
{
    const char *slash = strrchr(destination, '/');
    size_t folder_len = slash != NULL ? slash + 1 - destination : 0;
    cli_staged *staged =
        cli_allocated(calloc(1, sizeof(*staged) + folder_len + sizeof(TEMPORARY_NAME)));
    sigset_t all, before;

    memcpy(staged->path, destination, folder_len);
    memcpy(staged->path + folder_len, TEMPORARY_NAME, sizeof(TEMPORARY_NAME));
    if (all_staged == NULL)
        arrange_removal();

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    *fd = mkstemp(staged->path);
    staged->exists = *fd >= 0;
    staged->next = all_staged;
    all_staged = staged;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return staged->exists ? staged : NULL;
}

/* Like rename(), but never replaces a file. */
static bool rename_to_free_name(const char *from, const char *to)
{
    if (link(from, to) == 0)
        return unlink(from) == 0;

    /* On a file system without hard links, claim the name first. */
    int fd = open(to, O_WRONLY | O_CREAT | O_EXCL, 0600);
    return fd >= 0 && close(fd) == 0 && rename(from, to) == 0;
}

bool cli_staged_publish(cli_staged *staged, const char *destination, bool replace)
{
    staged->exists = replace ? rename(staged->path, destination) != 0
                             : !rename_to_free_name(staged->path, destination);
    return !staged->exists;
}
