/* tauec pla hop */
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "commands/pla/checker.h"
#include "commands/pla/hop/worker.h"
#include "commands/pla/live/service.h"
#include "io/report.h"
#include "library.h"

#define MILLISECOND (TAUEC_PLA_SECOND / 1000)
#define LONGEST_WAIT_MS 1000

/* Handles signals until one of them, or a worker, stops the hop. */
static void supervise(cli_hop *hop, int signals, uint64_t ready_at)
{
    struct pollfd watched[] = {{signals, POLLIN, 0}, {hop->stop, POLLIN, 0}};
    bool ready = false;

    do {
        const uint64_t now = cli_pla_now(), wait = (ready_at - now) / MILLISECOND + 1;

        if (!ready && now > ready_at) {
            fputs("tauec: ready: accepting signed packets\n", stderr);
            ready = true;
        }
        if (poll(watched, 2, ready ? -1 : wait < LONGEST_WAIT_MS ? (int)wait : LONGEST_WAIT_MS) < 0)
            return;
    } while (watched[1].revents == 0 &&
             (watched[0].revents == 0 || cli_pla_heed_signal(signals, &hop->tally)));
}

static void run_workers(cli_hop *hop, cli_hop_worker *workers, size_t count, uint64_t ready_at)
{
    const int signals = cli_pla_catch_signals();
    size_t started = 0;

    for (cli_hop_worker *w = workers; started < count; w++, started++) {
        const int error = pthread_create(&w->thread, NULL, cli_hop_work, w);

        if (error != 0) {
            w->error = error;
            break;
        }
    }
    if (started == count) {
        fputs("tauec: started: refusing all timestamps for one window\n", stderr);
        supervise(hop, signals, ready_at);
    }
    eventfd_write(hop->stop, 1);
    while (started > 0)
        pthread_join(workers[--started].thread, NULL);
    close(signals);
}

int cli_pla_hop(const cli_args *args)
{
    const size_t count = cli_arg_number(args, "queues", 1, CLI_PLA_MAX_THREADS, 1);
    const size_t first = cli_arg_number(args, "queue", 0, UINT16_MAX + 1 - count, 0);
    tauec_pla_checker *checker = cli_pla_read_checker(args);
    cli_hop_worker workers[CLI_PLA_MAX_THREADS];
    cli_hop hop = {
        .tally = {.rows = CLI_PLA_CHECKING_ROWS | CLI_PLA_ROW(LINK_CONTROL) |
                          CLI_PLA_ROW(ICMP_ERROR) | CLI_PLA_ROW(LOST),
                  .json = cli_has(args, "json")},
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .errors_per_second = cli_arg_number(args, "icmp-errors", 0, UINT32_MAX, 0),
    };

    if ((hop.stop = eventfd(0, 0)) < 0)
        cli_pla_fail("start", "the hop");
    for (size_t i = 0; i < count; i++) {
        workers[i] = (cli_hop_worker){.hop = &hop, .queue = cli_queue_open((uint16_t)(first + i))};
        cli_check(tauec_pla_burst_new(checker, &workers[i].burst), "cannot check packets");
    }

    /* Take the start time after binding the queues: by then no earlier run can still be accepting
     * packets. */
    const uint64_t start = cli_pla_now();

    tauec_pla_checker_start(checker, start);
    run_workers(&hop, workers, count, start + cli_pla_arg_window(args));
    cli_pla_print_tally(stdout, &hop.tally);
    for (size_t i = 0; i < count; i++) {
        if (workers[i].error != 0)
            cli_fail("cannot serve queue %zu: %s", first + i, strerror(workers[i].error));
        cli_check(workers[i].failure, "cannot check packets");
        tauec_pla_burst_free(workers[i].burst);
        cli_queue_close(workers[i].queue);
    }
    close(hop.stop);
    tauec_pla_checker_free(checker);
    return CLI_EXIT_OK;
}
