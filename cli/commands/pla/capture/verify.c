/* tauec pla verify */
#include <inttypes.h>

#include "commands/pla/capture/pipeline.h"
#include "commands/pla/checker.h"
#include "commands/pla/policy.h"
#include "io/report.h"
#include "library.h"

typedef struct {
    cli_capture *capture;
    cli_pla_tally tally;
    cli_pla_policy policy;
    bool list, allow_duplicates;
    tauec_status failure;
    uint64_t number;    /* of the current frame, from 1 as in Wireshark */
    uint64_t latest;    /* the latest time of an accepted packet */
    uint64_t window;    /* in nanoseconds */
    uint64_t step_back; /* the first stale frame that is more than a window before `latest` */
} verification;

static cli_pla_outcome judge(verification *v, const cli_frame *frame, tauec_status verdict)
{
    if (!frame->ipv6)
        return CLI_PLA_NOT_IPV6;

    /* Neighbour discovery that is on the wire with its full hop limit is local to that link. */
    if (verdict == TAUEC_ERR_PACKET_UNSIGNED)
        return cli_pla_unsigned_outcome(&v->policy, frame->data + frame->packet_at,
                                        frame->packet_len, true, frame->time);
    if (verdict == TAUEC_ERR_PACKET_REPLAYED && v->allow_duplicates)
        return CLI_PLA_DUPLICATE;
    return cli_pla_checking_outcome(verdict);
}

static bool record(void *state, const cli_frame *frame, tauec_status verdict)
{
    verification *v = state;
    const cli_pla_outcome outcome = judge(v, frame, verdict);

    if (outcome == CLI_PLA_FAILED) {
        v->failure = verdict;
        return false;
    }
    v->number++;
    v->tally.counts[outcome]++;
    if (outcome == CLI_PLA_ACCEPTED) {
        v->latest = frame->time > v->latest ? frame->time : v->latest;
        cli_capture_write(v->capture, frame);
    }
    if (outcome == CLI_PLA_STALE && v->step_back == 0 && frame->time + v->window < v->latest)
        v->step_back = v->number;
    if (outcome >= CLI_PLA_FIRST_REFUSAL && v->list)
        fprintf(stderr, "packet %" PRIu64 ": %s\n", v->number, cli_pla_outcome_name(outcome));
    return true;
}

int cli_pla_verify(const cli_args *args)
{
    const size_t threads = cli_arg_number(args, "threads", 1, CLI_PLA_MAX_THREADS, 1);
    tauec_pla_checker *checker = cli_pla_read_checker(args);
    verification v = {
        .capture = cli_capture_open(args, cli_has(args, "out"), !cli_has(args, "list")),
        .tally = {.rows = CLI_PLA_CHECKING_ROWS | CLI_PLA_ROW(NOT_IPV6) | CLI_PLA_ROW(DUPLICATE),
                  .json = cli_has(args, "json")},
        .list = cli_has(args, "list"),
        .allow_duplicates = cli_has(args, "allow-duplicates"),
        .window = cli_pla_arg_window(args),
    };
    FILE *report = cli_capture_report_stream(v.capture);

    cli_pla_policy_init(&v.policy, args);
    cli_pla_check_capture(checker, v.capture, threads, record, &v);
    tauec_pla_checker_free(checker);

    const bool whole = cli_capture_close(v.capture), refused = cli_pla_refused(&v.tally) > 0;

    cli_check(v.failure, "cannot check packets");
    if (v.step_back != 0)
        cli_warn("the capture's clock goes back at packet %" PRIu64 "; sort it with reordercap",
                 v.step_back);
    if (whole && !refused && v.tally.counts[CLI_PLA_ACCEPTED] == 0)
        cli_warn("the capture has no signed packet, so nothing was verified");
    cli_pla_print_tally(report, &v.tally);
    return !whole ? CLI_EXIT_ERROR : refused ? CLI_EXIT_REFUSED : CLI_EXIT_OK;
}
