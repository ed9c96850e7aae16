#include "commands/ecies/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/report.h"

struct cli_spool {
    int fd;     /* -1 while everything is in memory */
    size_t len; /* of what is in memory */
    uint8_t memory[1024 * 1024];
};

/* /tmp is often kept in memory, and /var/tmp is meant for large files. */
static const char *folder(void)
{
    const char *chosen = getenv("TMPDIR");

    if (chosen != NULL && *chosen != '\0')
        return chosen;
    return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

static _Noreturn void fail(const char *cause)
{
    cli_fail("cannot keep the ciphertext in %s: %s; set TMPDIR to a folder with room for it",
             folder(), cause);
}

cli_spool *cli_spool_new(void)
{
    cli_spool *spool = cli_allocated(calloc(1, sizeof(*spool)));

    spool->fd = -1;
    return spool;
}

static int open_unlinked(void)
{
    char *path;

    if (asprintf(&path, "%s/tauec-XXXXXX", folder()) < 0)
        fail(strerror(errno));
    int fd = mkstemp(path);
    if (fd < 0 || unlink(path) != 0)
        fail(strerror(errno));
    free(path);
    return fd;
}

static void append_to_file(int fd, const uint8_t *data, size_t len)
{
    for (size_t done = 0; done < len;) {
        ssize_t count = write(fd, data + done, len - done);

        if (count < 0 && errno != EINTR)
            fail(strerror(errno));
        done += count > 0 ? count : 0;
    }
}

void cli_spool_append(cli_spool *spool, const uint8_t *data, size_t len)
{
    if (spool->fd < 0 && len <= sizeof(spool->memory) - spool->len) {
        memcpy(spool->memory + spool->len, data, len);
        spool->len += len;
        return;
    }
    if (spool->fd < 0) {
        spool->fd = open_unlinked();
        append_to_file(spool->fd, spool->memory, spool->len);
    }
    append_to_file(spool->fd, data, len);
}

void cli_spool_read(const cli_spool *spool, uint8_t *data, size_t len, uint64_t offset)
{
    if (spool->fd < 0) {
        memcpy(data, spool->memory + offset, len);
        return;
    }
    for (size_t done = 0; done < len;) {
        ssize_t count = pread(spool->fd, data + done, len - done, (off_t)(offset + done));

        if (count > 0)
            done += count;
        else if (count == 0 || errno != EINTR)
            fail(count == 0 ? "the file has shrunk" : strerror(errno));
    }
}

void cli_spool_free(cli_spool *spool)
{
    if (spool->fd >= 0)
        close(spool->fd);
    free(spool);
}
