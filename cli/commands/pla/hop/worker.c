#include "commands/pla/hop/worker.h"

#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>

#include "commands/pla/live/service.h"

/* The packets of a burst, each with its kind of traffic, which decides whether it may pass
 * unsigned. */
typedef struct {
    size_t count;
    uint32_t ids[CLI_PLA_BURST];
    tauec_pla_traffic kinds[CLI_PLA_BURST];
} waiting;

/* Takes only the packets that are already queued, so bursts grow with the load and add no delay. */
static bool gather(cli_hop_worker *w, waiting *packets)
{
    for (packets->count = 0; packets->count < CLI_PLA_BURST; packets->count++) {
        cli_queued packet;

        if (!cli_queue_next(w->queue, &packet)) {
            w->error = errno == EAGAIN ? 0 : errno;
            return w->error == 0;
        }
        w->failure = tauec_pla_burst_add(w->burst, packet.data, packet.len, cli_pla_now());
        if (w->failure != TAUEC_OK)
            return false;
        if (packet.lost_before != 0)
            w->hop->tally.counts[CLI_PLA_LOST] += packet.lost_before;
        packets->ids[packets->count] = packet.id;
        packets->kinds[packets->count] = tauec_pla_classify(packet.data, packet.len, packet.local);
    }
    return true;
}

static bool may_pass_error(cli_hop *hop)
{
    pthread_mutex_lock(&hop->lock);

    const uint64_t second = cli_pla_now() / TAUEC_PLA_SECOND;

    if (second != hop->error_second)
        hop->errors_passed = 0;
    hop->error_second = second;

    const bool allowed = hop->errors_passed < hop->errors_per_second;

    hop->errors_passed += allowed;
    pthread_mutex_unlock(&hop->lock);
    return allowed;
}

static cli_pla_outcome decide(cli_hop *hop, tauec_status verdict, tauec_pla_traffic kind)
{
    if (verdict == TAUEC_ERR_PACKET_UNSIGNED && kind == TAUEC_PLA_LINK_CONTROL)
        return CLI_PLA_LINK_CONTROL;
    if (verdict == TAUEC_ERR_PACKET_UNSIGNED && kind == TAUEC_PLA_ICMP_ERROR && may_pass_error(hop))
        return CLI_PLA_ICMP_ERROR;
    return cli_pla_checking_outcome(verdict);
}

static bool answer(cli_hop_worker *w, const waiting *packets)
{
    tauec_status verdicts[CLI_PLA_BURST];
    bool passes[CLI_PLA_BURST];

    tauec_pla_burst_finish(w->burst, verdicts, packets->count);
    for (size_t i = 0; i < packets->count; i++) {
        const cli_pla_outcome outcome = decide(w->hop, verdicts[i], packets->kinds[i]);

        if (outcome == CLI_PLA_FAILED) {
            w->failure = verdicts[i];
            return false;
        }
        w->hop->tally.counts[outcome]++;
        passes[i] = outcome < CLI_PLA_FIRST_REFUSAL;
    }

    /* One netlink message carries the verdict for a run of packets that have the same one. */
    for (size_t i = 0; i < packets->count; i++) {
        const bool run_ends = i + 1 == packets->count || passes[i + 1] != passes[i];

        if (run_ends && !cli_queue_answer(w->queue, packets->ids[i], passes[i])) {
            w->error = errno;
            return false;
        }
    }
    return true;
}

/* False when it is time to stop. */
static bool await_packets(cli_hop_worker *w)
{
    struct pollfd watched[] = {{w->hop->stop, POLLIN, 0}, {cli_queue_fd(w->queue), POLLIN, 0}};

    if (poll(watched, 2, -1) < 0 && errno != EINTR)
        w->error = errno;
    return w->error == 0 && watched[0].revents == 0;
}

void *cli_hop_work(void *worker)
{
    cli_hop_worker *w = worker;
    waiting packets;

    while (await_packets(w) && gather(w, &packets) && answer(w, &packets))
        continue;
    eventfd_write(w->hop->stop, 1);
    return NULL;
}
