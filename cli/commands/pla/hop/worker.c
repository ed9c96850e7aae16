/* Reading a packet costs far less than verifying it. So each round first empties the kernel's
 * queue, which would drop without regard to the source, and then verifies a few packets of the
 * backlog.
 *
 * Only an accepted packet gets a verdict of its own. The others are dropped together, up to the
 * oldest that still waits. */
#include "commands/pla/hop/worker.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>

#include "commands/pla/live/service.h"

/* A packet outlasts four rounds, in which 256 flows have their turns. */
#define READS_PER_ROUND (CLI_BACKLOG_PACKETS / 4)
#define CHECKS_PER_ROUND 64

static bool succeeds(cli_hop_worker *w, bool ok)
{
    if (!ok)
        w->error = errno;
    return ok;
}

static bool conclude(cli_hop_worker *w, uint32_t id, cli_pla_outcome outcome, tauec_status verdict)
{
    if (outcome == CLI_PLA_FAILED) {
        w->failure = verdict;
        return false;
    }
    w->hop->tally.counts[outcome]++;
    w->owes_drops |= outcome >= CLI_PLA_FIRST_REFUSAL;
    return outcome >= CLI_PLA_FIRST_REFUSAL || succeeds(w, cli_queue_accept(w->queue, id));
}

/* Decides on a packet at once if that takes no arithmetic, and otherwise adds it to the backlog. */
static bool admit(cli_hop_worker *w, const cli_queued *packet, uint64_t now)
{
    const size_t lost = packet->lost_before + cli_backlog_arrive(w->backlog);
    cli_hop *hop = w->hop;
    tauec_status refusal;
    uint64_t sender;

    w->newest_id = packet->id;
    if (lost > 0) {
        hop->tally.counts[CLI_PLA_LOST] += lost;
        w->owes_drops = true;
    }
    if (tauec_pla_worth_checking(hop->checker, &refusal, &sender, packet->data, packet->len, now))
        return cli_backlog_hold(w->backlog, packet, sender, now) ||
               conclude(w, packet->id, CLI_PLA_LOST, TAUEC_ERR_MEMORY);

    const cli_pla_outcome outcome =
        refusal == TAUEC_ERR_PACKET_UNSIGNED
            ? cli_pla_unsigned_outcome(&hop->policy, packet->data, packet->len, packet->local, now)
            : cli_pla_checking_outcome(refusal);

    return conclude(w, packet->id, outcome, refusal);
}

/* Takes only the packets that are already queued, so rounds grow with the load and add no delay. */
static bool gather(cli_hop_worker *w)
{
    for (size_t count = 0; count < READS_PER_ROUND;) {
        if (!cli_queue_receive(w->queue))
            return succeeds(w, errno == EAGAIN);

        const uint64_t now = cli_pla_now();

        for (cli_queued packet; cli_queue_next(w->queue, &packet); count++)
            if (!admit(w, &packet, now))
                return false;
    }
    return true;
}

static bool check(cli_hop_worker *w)
{
    cli_waiting *packets[CHECKS_PER_ROUND];
    tauec_status verdicts[CHECKS_PER_ROUND];
    const size_t count = cli_backlog_take(w->backlog, packets, CHECKS_PER_ROUND);

    for (size_t i = 0; i < count && w->failure == TAUEC_OK; i++)
        w->failure =
            tauec_pla_burst_add(w->burst, packets[i]->data, packets[i]->len, packets[i]->time);
    tauec_pla_burst_finish(w->burst, verdicts, count);

    bool ok = w->failure == TAUEC_OK;

    for (size_t i = 0; i < count; i++) {
        ok = ok && conclude(w, packets[i]->id, cli_pla_checking_outcome(verdicts[i]), verdicts[i]);
        free(packets[i]);
    }
    return ok;
}

static bool answer(cli_hop_worker *w)
{
    const cli_waiting *oldest = cli_backlog_oldest(w->backlog);
    const uint32_t decided = oldest != NULL ? oldest->id - 1 : w->newest_id;

    if (w->owes_drops && !succeeds(w, cli_queue_drop_through(w->queue, decided)))
        return false;
    w->owes_drops &= oldest != NULL;
    return succeeds(w, cli_queue_flush(w->queue));
}

static bool play_round(cli_hop_worker *w)
{
    pthread_mutex_lock(&w->hop->gate);
    pthread_rwlock_rdlock(&w->hop->busy);
    pthread_mutex_unlock(&w->hop->gate);

    const bool ok = gather(w) && check(w) && answer(w);

    pthread_rwlock_unlock(&w->hop->busy);
    return ok;
}

/* False when it is time to stop. */
static bool await_packets(cli_hop_worker *w)
{
    struct pollfd watched[] = {{w->hop->stop, POLLIN, 0}, {cli_queue_fd(w->queue), POLLIN, 0}};
    const int timeout = cli_backlog_oldest(w->backlog) != NULL ? 0 : -1;

    return succeeds(w, poll(watched, 2, timeout) >= 0 || errno == EINTR) && watched[0].revents == 0;
}

void *cli_hop_work(void *worker)
{
    cli_hop_worker *w = worker;

    while (await_packets(w) && play_round(w))
        continue;
    eventfd_write(w->hop->stop, 1);
    return NULL;
}

void cli_hop_pause(cli_hop *hop)
{
    pthread_mutex_lock(&hop->gate);
    pthread_rwlock_wrlock(&hop->busy);
}

void cli_hop_resume(cli_hop *hop)
{
    pthread_rwlock_unlock(&hop->busy);
    pthread_mutex_unlock(&hop->gate);
}
