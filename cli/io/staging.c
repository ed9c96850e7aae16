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
    int fd;
    char proc_path[32];           /* by which an unnamed file can be linked */
    volatile sig_atomic_t exists; /* under the hidden name, `path` */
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

/* Makes the hidden name, as an empty file of mode 0600. Returns its descriptor, or -1. */
static int create_named(cli_staged *staged)
{
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int fd = mkstemp(staged->path);
    staged->exists = fd >= 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return fd;
}

/* Returns -1 unless the file system has unnamed files, and /proc is there to name one later. */
static int create_unnamed(cli_staged *staged, const char *folder)
{
#ifdef O_TMPFILE
    int fd = open(folder, O_TMPFILE | O_RDWR, 0600);

    snprintf(staged->proc_path, sizeof(staged->proc_path), "/proc/self/fd/%d", fd);
    if (fd >= 0 && access(staged->proc_path, F_OK) == 0)
        return fd;
    if (fd >= 0)
        close(fd);
#else
    (void)staged, (void)folder;
#endif
    return -1;
}

cli_staged *cli_stage(const char *destination)
{
    size_t folder_len = strrchr(destination, '/') + 1 - destination;
    cli_staged *staged =
        cli_allocated(calloc(1, sizeof(*staged) + folder_len + sizeof(TEMPORARY_NAME)));

    if (all_staged == NULL)
        arrange_removal();
    staged->next = all_staged;
    all_staged = staged;

    staged->fd = create_unnamed(staged, memcpy(staged->path, destination, folder_len));
    memcpy(staged->path + folder_len, TEMPORARY_NAME, sizeof(TEMPORARY_NAME));
    if (staged->fd < 0)
        staged->fd = create_named(staged);
    return staged->fd >= 0 ? staged : NULL;
}

int cli_staged_fd(const cli_staged *staged)
{
    return staged->fd;
}

static bool link_unnamed(const cli_staged *staged, const char *path)
{
    return linkat(AT_FDCWD, staged->proc_path, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

/* A link replaces nothing, so to replace a file an unnamed one needs the hidden name first. */
static bool give_hidden_name(cli_staged *staged)
{
    int fd = create_named(staged);

    return fd >= 0 && close(fd) == 0 && unlink(staged->path) == 0 &&
           link_unnamed(staged, staged->path);
}

/* Like rename(), but never replaces a file. */
static bool rename_to_free_name(const char *from, const char *to)
{
    if (link(from, to) == 0)
        return unlink(from) == 0;

    /* On a file system without hard links, reserve the name first. */
    int fd = open(to, O_WRONLY | O_CREAT | O_EXCL, 0600);
    return fd >= 0 && close(fd) == 0 && rename(from, to) == 0;
}

bool cli_staged_rename(cli_staged *staged, const char *destination, bool replace)
{
    if (!staged->exists) {
        if (link_unnamed(staged, destination))
            return true;
        if (errno != EEXIST || !replace || !give_hidden_name(staged))
            return false;
    }
    staged->exists = replace ? rename(staged->path, destination) != 0
                             : !rename_to_free_name(staged->path, destination);
    return !staged->exists;
}

void cli_staged_close(cli_staged *staged)
{
    if (staged->exists)
        unlink(staged->path);
    staged->exists = false;
    close(staged->fd);
}
