#include "io/publish.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "io/input.h"
#include "io/report.h"

#define COPY_BYTES ((size_t)64 * 1024)

mode_t cli_default_mode(void)
{
    mode_t mask = umask(0);

    umask(mask);
    return 0666 & ~mask;
}

/* Whether a stranger may have put the file in a folder such as /tmp, in order to be given the
 * output. This is the rule of Linux's fs.protected_regular. */
static bool may_be_planted(const char *path, const struct stat *file)
{
    char *copy = cli_allocated(strdup(path));
    struct stat folder;
    bool planted = stat(dirname(copy), &folder) != 0 ||
                   ((folder.st_mode & S_ISVTX) && (folder.st_mode & S_IWOTH) &&
                    file->st_uid != geteuid() && file->st_uid != folder.st_uid);

    free(copy);
    return planted;
}

/* Under an access control list, a mode's group bits are the list's mask, so the mode alone could
 * open the file to its group. Returns false if there is a list and it was not copied. */
static bool copy_acl(int fd, const char *from)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    cli_bytes acl = cli_bytes_new(COPY_BYTES);
    ssize_t len = getxattr(from, name, acl.data, acl.len);
    bool copied = len < 0 || fsetxattr(fd, name, acl.data, (size_t)len, 0) == 0;

    if (len < 0)
        fremovexattr(fd, name); /* the folder's default list */
    cli_bytes_free(&acl);
    return copied;
#else
    (void)fd, (void)from;
    return true;
#endif
}

/* Reserves the space before it changes a byte, so that a full disk leaves the old contents. */
static bool reserve(int fd, off_t size)
{
#ifdef __linux__
    return size == 0 || fallocate(fd, FALLOC_FL_KEEP_SIZE, 0, size) == 0 || errno == EOPNOTSUPP;
#else
    (void)fd, (void)size;
    return true;
#endif
}

static bool copy_contents(int to, int from, off_t size)
{
    cli_bytes buffer = cli_bytes_new(COPY_BYTES);
    ssize_t count = 1;

    for (off_t at = 0; at < size && count > 0; at += count) {
        count = pread(from, buffer.data, buffer.len, at);
        if (count > 0)
            count = pwrite(to, buffer.data, (size_t)count, at);
    }
    cli_bytes_free(&buffer);
    return count > 0 && ftruncate(to, size) == 0 && (fsync(to) == 0 || errno == EINVAL);
}

/* Signals wait, because this cannot be done in one step. */
static bool overwrite(const char *destination, int from, bool secret)
{
    int to = open(destination, O_WRONLY | O_NOFOLLOW);
    struct stat file;
    sigset_t all, before;

    if (to < 0)
        return false;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool done = fstat(from, &file) == 0 && reserve(to, file.st_size) &&
                (!secret || fchmod(to, 0600) == 0) && copy_contents(to, from, file.st_size);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return close(to) == 0 && done;
}

/* fchmod may fail on a file system without modes, and the file then keeps its stricter mode. */
bool cli_publish(cli_staged *staged, const char *destination, bool secret, bool replace)
{
    const int fd = cli_staged_fd(staged);
    struct stat old;

    if (!replace || stat(destination, &old) != 0 || may_be_planted(destination, &old)) {
        if (!secret)
            fchmod(fd, cli_default_mode());
        return cli_staged_rename(staged, destination, replace);
    }

    const bool same_owners = fchown(fd, old.st_uid, old.st_gid) == 0;
    if (!secret) {
        if (!same_owners && access(destination, W_OK) == 0)
            return overwrite(destination, fd, false);
        fchmod(fd, old.st_mode & (same_owners && copy_acl(fd, destination) ? 0777 : 0707));
    }
    return cli_staged_rename(staged, destination, true) ||
           (errno == EBUSY && overwrite(destination, fd, secret));
}
