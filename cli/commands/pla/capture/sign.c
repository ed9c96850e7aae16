/* tauec pla sign */
#include <stdlib.h>
#include <string.h>

#include "commands/pla/capture/fcs.h"
#include "commands/pla/capture/file.h"
#include "commands/pla/sender.h"
#include "commands/pla/tally.h"
#include "io/report.h"
#include "keys/identity.h"
#include "library.h"

/* On success the frame moves to `room`, which has CLI_MAX_FRAME_BYTES. */
static cli_pla_outcome sign_frame(tauec_pla_signer *signer, cli_frame *frame, uint8_t *room)
{
    if (!frame->ipv6)
        return CLI_PLA_NOT_IPV6;

    const uint8_t *packet = frame->data + frame->packet_at;
    const size_t trailer_len = frame->len - frame->packet_at - frame->packet_len;
    size_t len = CLI_MAX_FRAME_BYTES - frame->packet_at - trailer_len;
    const tauec_status status = tauec_pla_sign(signer, room + frame->packet_at, &len, packet,
                                               frame->packet_len, frame->time);
    const cli_pla_outcome outcome =
        status == TAUEC_ERR_BUFFER_TOO_SMALL ? CLI_PLA_TOO_LONG : cli_pla_signing_outcome(status);

    if (outcome == CLI_PLA_FAILED)
        cli_check(status, "cannot sign");
    if (outcome == CLI_PLA_SIGNED) {
        memcpy(room, frame->data, frame->packet_at);
        memcpy(room + frame->packet_at + len, packet + frame->packet_len, trailer_len);
        cli_fcs_update(room, frame->packet_at + len + trailer_len, frame);
        frame->data = room;
        frame->len = frame->packet_at + len + trailer_len;
    }
    return outcome;
}

int cli_pla_sign(const cli_args *args)
{
    const cli_pla_sender sender = cli_pla_read_sender(args);
    cli_capture *capture = cli_capture_open(args, true, true);
    FILE *report = cli_capture_report_stream(capture);
    uint8_t *room = cli_allocated(malloc(CLI_MAX_FRAME_BYTES));
    cli_pla_tally tally = {.rows = CLI_PLA_SIGNING_ROWS | CLI_PLA_ROW(NOT_IPV6),
                           .json = cli_has(args, "json")};
    uint64_t first_expired = 0;
    cli_frame_run *run = cli_allocated(malloc(sizeof(*run)));

    while (cli_capture_read(capture, run)) {
        for (cli_frame *frame = run->frames; frame < run->frames + run->count; frame++) {
            const cli_pla_outcome outcome = sign_frame(sender.signer, frame, room);

            if (tally.counts[outcome]++ == 0 && outcome == CLI_PLA_EXPIRED)
                first_expired = frame->time / TAUEC_PLA_SECOND;
            cli_capture_write(capture, frame);
        }
    }
    free(run);
    free(room);
    tauec_pla_signer_free(sender.signer);

    const bool whole = cli_capture_close(capture), refused = cli_pla_refused(&tally) > 0;

    char start[CLI_TIME_BYTES];

    if (tally.counts[CLI_PLA_EXPIRED] > 0)
        cli_warn("a packet was captured outside the certificate's validity period; have one "
                 "issued with --not-before %s",
                 cli_format_time(start, first_expired));
    if (!refused && tally.counts[CLI_PLA_SIGNED] + tally.counts[CLI_PLA_ALREADY_SIGNED] == 0)
        cli_warn("no packet comes from the certificate's address, %s", sender.address);
    cli_pla_print_tally(report, &tally);
    return !whole ? CLI_EXIT_ERROR : refused ? CLI_EXIT_REFUSED : CLI_EXIT_OK;
}
