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

typedef struct {
    cli_pla_sender sender;
    tauec_pla_signing_batch *batch;
    cli_pla_tally tally;
    uint64_t first_expired; /* its second */

    cli_frame_run run;
    tauec_pla_outgoing packets[CLI_PLA_BURST]; /* of the run's IPv6 frames */
    uint8_t room[];                            /* for those frames once they are signed */
} signing;

static void sign_packets(signing *s)
{
    uint8_t *room = s->room;
    size_t count = 0;

    for (const cli_frame *frame = s->run.frames; frame < s->run.frames + s->run.count; frame++) {
        const size_t grown = frame->len + s->sender.added_bytes;
        const size_t len = grown < CLI_MAX_FRAME_BYTES ? grown : CLI_MAX_FRAME_BYTES;

        if (!frame->ipv6)
            continue;
        s->packets[count++] = (tauec_pla_outgoing){.packet = frame->data + frame->packet_at,
                                                   .packet_len = frame->packet_len,
                                                   .now = frame->time,
                                                   .out = room + frame->packet_at,
                                                   .out_len = frame->packet_len + len - frame->len};
        room += len;
    }
    tauec_pla_sign_many(s->sender.signer, s->batch, s->packets, count);
}

/* If the packet was signed, this puts the frame's header and trailer around it. */
static cli_pla_outcome rebuild(cli_frame *frame, const tauec_pla_outgoing *p)
{
    const cli_pla_outcome outcome = p->status == TAUEC_ERR_BUFFER_TOO_SMALL
                                        ? CLI_PLA_TOO_LONG
                                        : cli_pla_signing_outcome(p->status);

    if (outcome == CLI_PLA_FAILED)
        cli_check(p->status, "cannot sign");
    if (outcome != CLI_PLA_SIGNED)
        return outcome;

    const size_t trailer_len = frame->len - frame->packet_at - frame->packet_len;
    const size_t len = frame->packet_at + p->out_len + trailer_len;
    uint8_t *data = memcpy(p->out - frame->packet_at, frame->data, frame->packet_at);

    memcpy(p->out + p->out_len, p->packet + p->packet_len, trailer_len);
    cli_fcs_update(data, len, frame);
    frame->data = data;
    frame->len = len;
    return outcome;
}

static void write_run(signing *s, cli_capture *capture)
{
    const tauec_pla_outgoing *packet = s->packets;

    for (cli_frame *frame = s->run.frames; frame < s->run.frames + s->run.count; frame++) {
        const cli_pla_outcome outcome = frame->ipv6 ? rebuild(frame, packet++) : CLI_PLA_NOT_IPV6;

        if (s->tally.counts[outcome]++ == 0 && outcome == CLI_PLA_EXPIRED)
            s->first_expired = frame->time / TAUEC_PLA_SECOND;
        cli_capture_write(capture, frame);
    }
}

int cli_pla_sign(const cli_args *args)
{
    const cli_pla_sender sender = cli_pla_read_sender(args);
    cli_capture *capture = cli_capture_open(args, true, true);
    FILE *report = cli_capture_report_stream(capture);
    signing *s = cli_allocated(
        calloc(1, sizeof(*s) + sizeof(s->run.bytes) + CLI_PLA_BURST * sender.added_bytes));
    cli_pla_tally *tally = &s->tally;

    s->sender = sender;
    tally->rows = CLI_PLA_SIGNING_ROWS | CLI_PLA_ROW(NOT_IPV6);
    tally->json = cli_has(args, "json");
    cli_check(tauec_pla_signing_batch_new(cli_ctx(), &s->batch), "cannot sign");
    while (cli_capture_read(capture, &s->run)) {
        sign_packets(s);
        write_run(s, capture);
    }
    tauec_pla_signing_batch_free(s->batch);
    tauec_pla_signer_free(sender.signer);

    const bool whole = cli_capture_close(capture), refused = cli_pla_refused(tally) > 0;

    char start[CLI_TIME_BYTES];

    if (tally->counts[CLI_PLA_EXPIRED] > 0)
        cli_warn("a packet was captured outside the certificate's validity period; have one "
                 "issued with --not-before %s",
                 cli_format_time(start, s->first_expired));
    if (!refused && tally->counts[CLI_PLA_SIGNED] + tally->counts[CLI_PLA_ALREADY_SIGNED] == 0)
        cli_warn("no packet comes from the certificate's address, %s", sender.address);
    cli_pla_print_tally(report, tally);
    free(s);
    return !whole ? CLI_EXIT_ERROR : refused ? CLI_EXIT_REFUSED : CLI_EXIT_OK;
}
