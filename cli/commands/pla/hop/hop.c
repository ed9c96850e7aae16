/* tauec pla hop */
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "commands/pla/checker.h"
#include "commands/pla/hop/worker.h"
#include "commands/pla/live/reload.h"
#include "commands/pla/live/service.h"
#include "io/report.h"
#include "library.h"

#define MILLISECOND (TAUEC_PLA_SECOND / 1000)
#define LONGEST_WAIT_MS 1000

/* The new authorities and revocations are set up in a spare checker, while the workers go on. */
static void finish_reload(cli_hop *hop, cli_reload *reload)
{
    tauec_pla_checker *spare;
    cli_pla_trust_size size;
    cli_snapshot snapshot;

    if (!cli_reload_finish(reload, &snapshot))
        return;

    tauec_status status = tauec_pla_checker_new(cli_ctx(), &spare, 0, 1);

    if (status == TAUEC_OK)
        status = cli_pla_load_trust(spare, &size, &snapshot);
    if (status == TAUEC_OK) {
        cli_hop_pause(hop);
        status = tauec_pla_checker_swap_trust(hop->checker, spare);
        cli_hop_resume(hop);
    }
    if (status == TAUEC_OK)
        fprintf(stderr, "tauec: reloaded: authorities %zu, revocations %zu\n", size.authorities,
                size.revocations);
    else
        cli_reload_reject(reload, tauec_status_string(status));
    tauec_pla_checker_free(spare);
    cli_snapshot_free(&snapshot);
}

/* False if the signal says to stop. */
static bool heed(cli_hop *hop, cli_reload *reload, int signal)
{
    if (signal == SIGHUP) {
        cli_hop_pause(hop);
        cli_reload_start(reload);
        cli_hop_resume(hop);
    } else if (signal == SIGCHLD) {
        finish_reload(hop, reload);
    } else if (signal == SIGUSR1) {
        cli_pla_print_tally(stdout, &hop->tally);
    }
    return signal != SIGTERM && signal != SIGINT;
}

/* Handles signals until one of them, or a worker, stops the hop. */
static void supervise(cli_hop *hop, cli_reload *reload, int signals, uint64_t ready_at)
{
    struct pollfd watched[] = {{signals, POLLIN, 0}, {hop->stop, POLLIN, 0}};
    bool ready = false;

    do {
        const uint64_t now = cli_pla_now(), wait = (ready_at - now) / MILLISECOND + 1;

        if (!ready && now > ready_at) {
            fputs("tauec: ready: accepting signed packets\n", stderr);
            cli_pla_notify_ready();
            ready = true;
        }
        if (poll(watched, 2, ready ? -1 : wait < LONGEST_WAIT_MS ? (int)wait : LONGEST_WAIT_MS) < 0)
            return;
    } while (watched[1].revents == 0 &&
             (watched[0].revents == 0 || heed(hop, reload, cli_pla_next_signal(signals))));
}

static void run_workers(cli_hop *hop, cli_hop_worker *workers, size_t count, const cli_args *args,
                        uint64_t ready_at)
{
    cli_reload reload = {
        .args = args, .read = cli_pla_snapshot_trust, .subject = "authorities and revocations"};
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
        supervise(hop, &reload, signals, ready_at);
    }
    cli_reload_cancel(&reload);
    eventfd_write(hop->stop, 1);
    while (started > 0)
        pthread_join(workers[--started].thread, NULL);
    close(signals);
}

int cli_pla_hop(const cli_args *args)
{
    cli_pla_defer_reloads();

    const size_t count = cli_arg_number(args, "queues", 1, CLI_PLA_MAX_THREADS, 1);
    const size_t first = cli_arg_number(args, "queue", 0, UINT16_MAX + 1 - count, 0);
    tauec_pla_checker *checker = cli_pla_read_checker(args);
    cli_hop_worker workers[CLI_PLA_MAX_THREADS];
    cli_hop hop = {
        .checker = checker,
        .tally = {.rows = CLI_PLA_CHECKING_ROWS | CLI_PLA_ROW(LOST), .json = cli_has(args, "json")},
        .gate = PTHREAD_MUTEX_INITIALIZER,
        .busy = PTHREAD_RWLOCK_INITIALIZER,
    };

    cli_pla_policy_init(&hop.policy, args);
    if ((hop.stop = eventfd(0, 0)) < 0)
        cli_pla_fail("start", "the hop");
    for (size_t i = 0; i < count; i++) {
        workers[i] = (cli_hop_worker){.hop = &hop,
                                      .backlog = cli_backlog_new(),
                                      .queue = cli_queue_open((uint16_t)(first + i))};
        cli_check(tauec_pla_burst_new(checker, &workers[i].burst), "cannot check packets");
    }

    /* Take the start time after binding the queues: by then no earlier run can still be accepting
     * packets. */
    const uint64_t start = cli_pla_now();

    tauec_pla_checker_start(checker, start);
    run_workers(&hop, workers, count, args, start + cli_pla_arg_window(args));
    for (size_t i = 0; i < count; i++)
        hop.tally.counts[CLI_PLA_LOST] += cli_backlog_free(workers[i].backlog);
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
