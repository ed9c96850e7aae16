/* differential_tests [SEQUENCE]
 *
 * Plays seeded sequences of EVP calls through stock and through the provider. Each has a process of
 * its own, so that a crash or a hang is reported like a difference, with the calls that led to it.
 * Given a sequence's number, it plays that one alone and prints its calls. */
#include <inttypes.h>
#include <fcntl.h>
#include <openssl/objects.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "allowed.h"
#include "moves.h"

#define SEQUENCES_PER_ROUND 50
#define MOVES_PER_SEQUENCE 300

static uint64_t setting(const char *name)
{
    const char *value = getenv(name);

    return value ? strtoull(value, NULL, 10) : 1;
}

static void play_sequence(uint64_t seed, uint64_t number)
{
    world stock = open_world(false), ours = open_world(true);
    run r = {.stock.world = &stock, .ours.world = &ours, .random = seed << 32 | number};

    r.name = "main";
    r.random = draw(&r);
    for (size_t i = 0; i < sizeof message; i++)
        message[i] = (uint8_t)draw(&r);

    EC_GROUP *group = draw_group(&r);
    r.group = group;
    play(&r, MOVES_PER_SEQUENCE);
    totals->operations += operations(&ours);

    remark(&r, "frees everything, and both library contexts");
    drop_all(&r);
    EC_GROUP_free(group);
    close_world(&stock);
    close_world(&ours);
}

static bool sequence_passes(uint64_t seed, uint64_t number, bool verbose)
{
    FILE *log = tmpfile();
    int status;

    if (!log || fcntl(log_file = fileno(log), F_SETFL, O_APPEND) != 0 || fflush(stdout) != 0)
        abort();

    pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        play_sequence(seed, number);
        exit(EXIT_SUCCESS);
    }
    if (child < 0 || waitpid(child, &status, 0) != child)
        abort();

    rewind(log);
    for (int c; (verbose || status != 0) && (c = getc(log)) != EOF;)
        putchar(c);
    fclose(log);
    if (status != 0)
        printf("FAILED with wait status %#x: TAUEC_TEST_SEED=%" PRIu64
               " differential_tests %" PRIu64 "\n",
               status, seed, number);
    return status == 0;
}

int main(int argc, char **argv)
{
    uint64_t seed = setting("TAUEC_TEST_SEED");
    uint64_t count = setting("TAUEC_TEST_ROUNDS") * SEQUENCES_PER_ROUND;

    totals = mmap(NULL, sizeof *totals, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (totals == MAP_FAILED)
        abort();
    if (argc > 1)
        return !sequence_passes(seed, strtoull(argv[1], NULL, 10), true);

    for (uint64_t number = 0; number < count; number++)
        if (!sequence_passes(seed, number, false))
            return EXIT_FAILURE;

    printf("%s, seed %" PRIu64 ": %zu calls compared, %zu operations by tauec. Allowed:\n",
           OpenSSL_version(OPENSSL_VERSION), seed, (size_t)totals->calls,
           (size_t)totals->operations);
    print_allowed_differences();
    return !(manual_lists_every_difference() && every_move_succeeded() && totals->operations > 0);
}
