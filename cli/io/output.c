#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <openssl/crypto.h>

#include "io/input.h"
#include "io/publish.h"
#include "io/report.h"
#include "io/secret_file.h"

struct cli_output {
    cli_output *next;
    const char *option, *name;
    int fd;
    bool secret, force, terminal, chosen_by_command;
    uint8_t previous; /* on a terminal: the last byte, and how many its character still lacks */
    int awaited;
    cli_codec codec;
    char *destination; /* these two are NULL for a stream */
    cli_staged *staged;
};

/* Beside the CLI_OUTPUT_ flags. */
#define CHOSEN_BY_COMMAND 0x100U

/* In the order of opening. */
static cli_output *outputs;

static _Noreturn void fail_to_write(const cli_output *output)
{
    cli_fail("cannot write %s: %s", output->name, strerror(errno));
}

/* Whether the file's mode excludes other users although the umask would not. */
static bool is_hidden(const struct stat *file)
{
    const mode_t others = S_IRWXG | S_IRWXO;

    return !(file->st_mode & others) && (cli_default_mode() & others);
}

/* Fails if publishing the output would destroy something that the user may want. */
static void check_replaceable(const cli_output *output)
{
    struct stat file;
    const char *reason = NULL;

    if (output->force || stat(output->destination, &file) != 0)
        return;
    if (output->secret)
        reason = "already exists";
    else if (cli_is_input(&file))
        reason = "is also an input";
    else if (cli_holds_secret(output->destination, is_hidden(&file)))
        reason = "seems to hold a private key or a secret";
    else if (access(output->destination, W_OK) != 0)
        reason = "is write-protected";
    if (reason != NULL && output->chosen_by_command)
        cli_fail("%s %s; move it away, or replace it with --force", output->name, reason);
    if (reason != NULL)
        cli_fail("%s %s; choose another --%s, or replace it with --force", output->name, reason,
                 output->option);
}

/* folder/name, where the folder is that of `path`, made absolute and free of links. Or NULL. */
static char *beside(const char *path, const char *name)
{
    char *copy = cli_allocated(strdup(path)), *folder = realpath(dirname(copy), NULL);
    char *joined = NULL;

    if (folder != NULL && asprintf(&joined, "%s/%s", folder, name) < 0)
        joined = NULL;
    free(folder);
    free(copy);
    return joined;
}

/* The absolute path without symbolic links of a file that need not exist, or NULL. A dangling link
 * leads to the file that it names. A loop of links ends here, with ELOOP from realpath. */
static char *resolve(const char *path)
{
    const char *slash = strrchr(path, '/'), *base = slash != NULL ? slash + 1 : path;
    char *resolved = realpath(path, NULL), target[PATH_MAX] = "";

    if (resolved != NULL || errno != ENOENT || *base == '\0')
        return resolved;
    if (readlink(path, target, sizeof(target) - 1) < 0)
        return beside(path, base);

    char *next = *target == '/' ? strdup(target) : beside(path, target);
    resolved = next != NULL ? resolve(next) : NULL;
    free(next);
    return resolved;
}

static void open_staged(cli_output *output, const char *path)
{
    output->destination = resolve(path);
    if (output->destination == NULL)
        fail_to_write(output);
    for (const cli_output *other = outputs; other != output; other = other->next) {
        if (other->destination != NULL && strcmp(other->destination, output->destination) == 0)
            cli_fail("--%s and --%s name the same file", other->option, output->option);
    }
    check_replaceable(output);
    output->staged = cli_stage(output->destination);
    if (output->staged == NULL)
        cli_fail("cannot write %s, which needs a new file in its folder: %s", output->name,
                 strerror(errno));
    output->fd = dup(cli_staged_fd(output->staged));
    if (output->fd < 0)
        fail_to_write(output);
}

static bool is_standard_output(const struct stat *file)
{
    struct stat out;

    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

static void open_stream(cli_output *output, int fd)
{
    struct stat file;

    output->fd = fd;
    if (fd < 0 || fstat(fd, &file) != 0)
        fail_to_write(output);
    if (S_ISREG(file.st_mode) && cli_is_being_read(&file))
        cli_fail("%s is the file that is being read; send it to another", output->name);
    output->terminal = isatty(fd);
    if (output->secret && S_ISREG(file.st_mode) && (file.st_mode & (S_IRGRP | S_IROTH)))
        cli_warn("writing a secret to a file that others can read; --%s makes a private one",
                 output->option);
}

static void open_path(cli_output *output, const char *path)
{
    struct stat file;
    const bool exists = stat(path, &file) == 0;

    if (!exists && errno != ENOENT)
        fail_to_write(output);
    if (exists && is_standard_output(&file))
        open_stream(output, dup(STDOUT_FILENO));
    else if (!exists || S_ISREG(file.st_mode))
        open_staged(output, path);
    else
        open_stream(output, open(path, O_WRONLY | O_NOCTTY));
}

static _Noreturn void refuse_terminal(const cli_output *output, bool can_encode)
{
    cli_fail("not writing binary data to a terminal; use --%s FILE%s", output->option,
             can_encode ? " or --encoding hex" : "");
}

static cli_output *open_output(const cli_args *args, const char *option, const char *path,
                               unsigned flags)
{
    bool standard = path == NULL || strcmp(path, "-") == 0;
    cli_output *output = cli_allocated(malloc(sizeof(*output))), **last = &outputs;

    *output = (cli_output){
        .option = option,
        .name = standard ? "standard output" : path,
        .secret = flags & CLI_OUTPUT_SECRET,
        .chosen_by_command = flags & CHOSEN_BY_COMMAND,
        .force = cli_has(args, "force"),
        .codec.encoding = flags & CLI_OUTPUT_ENCODED ? cli_arg_encoding(args) : CLI_BINARY,
    };
    while (*last != NULL)
        last = &(*last)->next;
    *last = output;

    if (standard)
        open_stream(output, dup(STDOUT_FILENO));
    else
        open_path(output, path);
    if (output->terminal && (flags & CLI_OUTPUT_BINARY) && output->codec.encoding == CLI_BINARY)
        refuse_terminal(output, flags & CLI_OUTPUT_ENCODED);
    return output;
}

cli_output *cli_output_open(const cli_args *args, const char *option, unsigned flags)
{
    return open_output(args, option, cli_arg(args, option), flags);
}

cli_output *cli_output_open_path(const cli_args *args, const char *path, unsigned flags)
{
    return open_output(args, "out", path, flags | CHOSEN_BY_COMMAND);
}

/* Whether the next bytes are UTF-8 without control characters. A character may span two calls. */
static bool continues_text(cli_output *output, const uint8_t *data, size_t len)
{
    for (const uint8_t *byte = data; byte < data + len; output->previous = *byte++) {
        bool c0 = *byte < ' ' && *byte != '\t' && *byte != '\n' && *byte != '\r';
        bool c1 = output->previous == 0xc2 && *byte < 0xa0;
        bool continuation = (*byte & 0xc0) == 0x80;

        if (c0 || c1 || *byte == 0x7f || *byte > 0xf4 || continuation != (output->awaited > 0))
            return false;
        output->awaited = continuation ? output->awaited - 1
                                       : (*byte >= 0xc0) + (*byte >= 0xe0) + (*byte >= 0xf0);
    }
    return true;
}

static void write_all(cli_output *output, const void *data, size_t len)
{
    if (output->terminal && !continues_text(output, data, len))
        refuse_terminal(output, false);
    for (size_t done = 0; done < len;) {
        ssize_t count = write(output->fd, (const uint8_t *)data + done, len - done);

        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            fail_to_write(output);
    }
}

static void write_encoded(cli_output *output, const uint8_t *data, size_t len)
{
    enum {
        STEP = 8192
    };
    char text[2 * STEP];

    for (size_t at = 0; at < len; at += STEP) {
        size_t count = len - at < STEP ? len - at : STEP;

        write_all(output, text, cli_encode(&output->codec, text, data + at, count));
    }
    OPENSSL_cleanse(text, sizeof(text));
}

void cli_output_write(cli_output *output, const void *data, size_t len)
{
    if (output->codec.encoding == CLI_BINARY)
        write_all(output, data, len);
    else
        write_encoded(output, data, len);
}

int cli_output_fd(const cli_output *output)
{
    return output->fd;
}

/* Does all the writing, so that a full disk stops the command before any file is published. */
static void finish(cli_output *output)
{
    char end[4];

    if (output->codec.encoding != CLI_BINARY)
        write_all(output, end, cli_encode_end(&output->codec, end));
    if (output->staged != NULL) {
        check_replaceable(output); /* again, for inputs that were opened later */
        if (fsync(output->fd) != 0 && errno != EINVAL)
            fail_to_write(output);
    }
    if (close(output->fd) != 0)
        fail_to_write(output);
}

void cli_output_publish_all(void)
{
    for (cli_output *output = outputs; output != NULL; output = output->next)
        finish(output);
    while (outputs != NULL) {
        cli_output *output = outputs;
        bool replace = output->force || !output->secret;

        if (output->staged != NULL) {
            if (!cli_publish(output->staged, output->destination, output->secret, replace))
                fail_to_write(output);
            cli_staged_close(output->staged);
        }
        outputs = output->next;
        free(output->destination);
        free(output);
    }
}
