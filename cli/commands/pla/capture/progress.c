#include "commands/pla/capture/progress.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PACKETS_PER_LOOK 256
#define TICKS_PER_SECOND 10

void cli_progress_start(cli_progress *progress, FILE *input)
{
    struct stat file;

    if (!isatty(STDERR_FILENO))
        return;
    progress->input = input;
    if (fstat(fileno(input), &file) == 0 && S_ISREG(file.st_mode))
        progress->size = file.st_size;
}

static uint64_t current_tick(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * TICKS_PER_SECOND + now.tv_nsec / (1000000000 / TICKS_PER_SECOND);
}

void cli_progress_show(cli_progress *progress, uint64_t packets)
{
    if (progress->input == NULL || packets % PACKETS_PER_LOOK != 0 ||
        current_tick() == progress->tick)
        return;
    progress->tick = current_tick();
    progress->width = fprintf(stderr, "\r%" PRIu64 " packets", packets);
    if (progress->size > 0)
        progress->width +=
            fprintf(stderr, ", %d%%", (int)(100 * ftello(progress->input) / progress->size));
}

void cli_progress_end(const cli_progress *progress)
{
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width, "");
}
