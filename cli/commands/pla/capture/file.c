#include "commands/pla/capture/file.h"

#include <errno.h>
#include <inttypes.h>
#include <pcap/pcap.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/pla/capture/pcapng.h"
#include "commands/pla/capture/progress.h"
#include "commands/pla/capture/writer.h"
#include "io/input.h"
#include "io/output.h"
#include "io/report.h"

#define BUFFER_BYTES 65536
#define MAGIC_BYTES 4

struct cli_capture {
    const char *name;
    FILE *stream;
    pcap_t *pcap; /* NULL if the file is pcapng */
    cli_pcapng pcapng;
    cli_frame blank; /* a frame from the first interface, without data */
    bool microseconds, ended;
    const char *damage; /* what ended the reading early */
    uint64_t frames, snapped;
    cli_progress progress;

    const char *out_name;
    cli_pcap_writer writer; /* its stream is NULL if nothing is written */
    bool to_standard_output;

    char in_buffer[BUFFER_BYTES], out_buffer[BUFFER_BYTES];
};

/* The stream gets a descriptor of its own, which closes with it. */
static FILE *open_stream(int fd, const char *mode, char *buffer, const char *name)
{
    FILE *stream = fdopen(dup(fd), mode);

    if (stream == NULL)
        cli_fail("cannot open %s: %s", name, strerror(errno));
    setvbuf(stream, buffer, _IOFBF, BUFFER_BYTES);
    return stream;
}

/* libpcap converts timestamps without reporting their original precision, so that is read from the
 * magic number. Returns whether the file is pcapng. */
static bool inspect_magic(cli_capture *capture)
{
    FILE *stream = capture->stream;
    uint8_t magic[MAGIC_BYTES] = {0};
    size_t len = fread(magic, 1, sizeof(magic), stream);

    if (ferror(stream))
        cli_fail("cannot read %s: %s", capture->name, strerror(errno));
    if (len == 0)
        cli_fail("%s is empty; give a pcap or pcapng file as --in", capture->name);
    if (memcmp(magic, "\x1f\x8b", 2) == 0)
        cli_fail("%s is compressed; pipe it through 'gzip -dc'", capture->name);
    capture->microseconds = memcmp(magic, "\xa1\xb2\xc3\xd4", MAGIC_BYTES) == 0 ||
                            memcmp(magic, "\xd4\xc3\xb2\xa1", MAGIC_BYTES) == 0;
    while (len > 0) {
        if (ungetc(magic[--len], stream) == EOF)
            cli_fail("cannot read %s: the C library cannot put bytes back", capture->name);
    }
    return memcmp(magic, CLI_PCAPNG_MAGIC, MAGIC_BYTES) == 0;
}

static bool start_pcap(cli_capture *capture, char error[PCAP_ERRBUF_SIZE])
{
    capture->pcap = pcap_fopen_offline_with_tstamp_precision(capture->stream,
                                                             PCAP_TSTAMP_PRECISION_NANO, error);
    if (capture->pcap == NULL)
        return false;

    const unsigned extension = (unsigned)pcap_datalink_ext(capture->pcap);

    capture->blank.link_type = pcap_datalink(capture->pcap);
    capture->blank.has_fcs =
        LT_FCS_LENGTH_PRESENT(extension) && 2 * LT_FCS_LENGTH(extension) == CLI_FCS_BYTES;
    return true;
}

static void open_reader(cli_capture *capture, const char *path)
{
    cli_input *input = cli_input_open(path, CLI_BINARY);
    cli_frame *blank = &capture->blank;
    char error[PCAP_ERRBUF_SIZE];

    capture->name = cli_input_name(path);
    if (isatty(cli_input_fd(input)))
        cli_fail("not reading a capture from a terminal; use --in FILE");
    capture->stream = open_stream(cli_input_fd(input), "rb", capture->in_buffer, capture->name);
    capture->pcapng.stream = capture->stream;
    cli_input_close(input);

    const bool pcapng = inspect_magic(capture);

    if (!(pcapng ? cli_pcapng_start(&capture->pcapng, blank) : start_pcap(capture, error)))
        cli_fail("cannot read %s as pcap or pcapng: %s", capture->name,
                 pcapng ? capture->pcapng.damage : error);
    if ((blank->link = cli_link_find(blank->link_type)) == NULL)
        cli_fail("%s has the link type %s; capture Ethernet, raw IP or Linux cooked frames",
                 capture->name, pcap_datalink_val_to_description_or_dlt(blank->link_type));
}

static bool is_same_file(int a, int b)
{
    struct stat first, second;

    return fstat(a, &first) == 0 && fstat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static void open_writer(cli_capture *capture, const cli_args *args)
{
    const int fd = cli_output_fd(cli_output_open(args, "out", CLI_OUTPUT_BINARY));

    capture->to_standard_output = is_same_file(fd, STDOUT_FILENO);
    capture->out_name = capture->to_standard_output ? "standard output" : cli_arg(args, "out");
    capture->writer = (cli_pcap_writer){
        .stream = open_stream(fd, "wb", capture->out_buffer, capture->out_name),
        .microseconds = capture->microseconds,
        .link = capture->blank.link,
        .has_fcs = capture->blank.has_fcs,
    };
}

cli_capture *cli_capture_open(const cli_args *args, bool writes, bool progress)
{
    cli_capture *capture = cli_allocated(calloc(1, sizeof(*capture)));

    open_reader(capture, cli_arg(args, "in"));
    if (writes)
        open_writer(capture, args);
    if (progress)
        cli_progress_start(&capture->progress, capture->stream);
    return capture;
}

static bool next_of_pcap(cli_capture *capture, cli_frame *frame)
{
    struct pcap_pkthdr *header;

    *frame = capture->blank;

    const int result = pcap_next_ex(capture->pcap, &header, &frame->data);

    if (result == PCAP_ERROR)
        capture->damage = pcap_geterr(capture->pcap);
    if (result != 1)
        return false;

    /* The file's seconds are unsigned, but libpcap makes those after 2038 negative. */
    frame->time = cli_frame_time((uint32_t)header->ts.tv_sec, (uint64_t)header->ts.tv_usec);
    frame->len = header->caplen;
    frame->uncaptured_len = header->len > header->caplen ? header->len - header->caplen : 0;
    return true;
}

static bool next_of_pcapng(cli_capture *capture, cli_frame *frame)
{
    const bool found = cli_pcapng_next(&capture->pcapng, frame);

    capture->damage = capture->pcapng.damage;
    return found;
}

/* Finds the frame's link and its packet. Returns what keeps it from being used, or NULL. */
static const char *dissect(cli_frame *frame)
{
    if (frame->len > CLI_MAX_FRAME_BYTES)
        return "the next frame is larger than 256 KiB";
    if (frame->time == CLI_NO_TIME)
        return "the next frame's time is not in the years 1970 to 2106";
    if ((frame->link = cli_link_find(frame->link_type)) == NULL)
        return "the next frame's link type is not Ethernet, raw IP or Linux cooked";

    const bool ends_in_fcs =
        frame->has_fcs && frame->uncaptured_len == 0 && frame->len >= CLI_FCS_BYTES;

    frame->ipv6 = cli_link_locate(frame->link, &frame->packet_at, &frame->packet_len, frame->data,
                                  frame->len - (ends_in_fcs ? CLI_FCS_BYTES : 0));
    if (frame->ipv6)
        frame->interface = frame->interface << CLI_LINK_INTERFACE_BITS |
                           cli_link_interface(frame->link, frame->data);
    return NULL;
}

static bool read_frame(cli_capture *capture, cli_frame *frame)
{
    capture->ended = capture->ended ||
                     !(capture->pcap != NULL ? next_of_pcap : next_of_pcapng)(capture, frame) ||
                     (capture->damage = dissect(frame)) != NULL;
    if (capture->ended)
        return false;
    capture->snapped += frame->ipv6 && frame->uncaptured_len > 0;
    cli_progress_show(&capture->progress, capture->frames++);
    return true;
}

bool cli_capture_read(cli_capture *capture, cli_frame_run *run)
{
    size_t used = 0;

    for (run->count = 0; run->count < CLI_PLA_BURST && used < CLI_RUN_BYTES; run->count++) {
        cli_frame *frame = &run->frames[run->count];

        if (!read_frame(capture, frame))
            break;
        frame->data = memcpy(run->bytes + used, frame->data, frame->len);
        used += frame->len;
    }
    return run->count > 0;
}

void cli_capture_write(cli_capture *capture, const cli_frame *frame)
{
    if (capture->writer.stream != NULL && !cli_pcap_write(&capture->writer, frame))
        capture->ended = true;
}

FILE *cli_capture_report_stream(const cli_capture *capture)
{
    return capture->to_standard_output ? stderr : stdout;
}

bool cli_capture_close(cli_capture *capture)
{
    const bool whole = capture->damage == NULL;

    cli_progress_end(&capture->progress);
    if (capture->writer.stream != NULL && !cli_pcap_close(&capture->writer))
        cli_fail("cannot write %s: %s", capture->out_name, capture->writer.failure);
    if (capture->snapped > 0)
        cli_warn("%s has only the start of %" PRIu64 " IPv6 frames; capture without a snapshot "
                 "length",
                 capture->name, capture->snapped);
    if (!whole)
        cli_warn("%s %s after packet %" PRIu64 ": %s", capture->name,
                 feof(capture->stream) ? "is truncated" : "cannot be read", capture->frames,
                 capture->damage);
    if (capture->pcap != NULL)
        pcap_close(capture->pcap); /* and with it the stream */
    else
        fclose(capture->stream);
    cli_pcapng_release(&capture->pcapng);
    free(capture);
    return whole;
}
