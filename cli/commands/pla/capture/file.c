#include "commands/pla/capture/file.h"

#include <errno.h>
#include <inttypes.h>
#include <pcap/pcap.h>
#include <stdlib.h>
#include <string.h>
#include <tauec/pla.h>
#include <unistd.h>

#include "commands/pla/capture/link.h"
#include "commands/pla/capture/progress.h"
#include "io/input.h"
#include "io/output.h"
#include "io/report.h"

#define BUFFER_BYTES 65536
#define MAGIC_BYTES 4

struct cli_capture {
    const char *name;
    pcap_t *reader;
    const cli_link *link;
    bool microseconds, ended;
    const char *damage; /* what ended the reading early */
    uint64_t frames, snapped;
    cli_progress progress;

    const char *out_name;
    pcap_dumper_t *writer;
    bool to_standard_output;
    int write_error;

    char in_buffer[BUFFER_BYTES], out_buffer[BUFFER_BYTES];
};

/* libpcap closes the stream, so it gets a descriptor of its own. */
static FILE *open_stream(int fd, const char *mode, char *buffer, const char *name)
{
    FILE *stream = fdopen(dup(fd), mode);

    if (stream == NULL)
        cli_fail("cannot open %s: %s", name, strerror(errno));
    setvbuf(stream, buffer, _IOFBF, BUFFER_BYTES);
    return stream;
}

/* libpcap converts timestamps without reporting their original precision, so that is read from the
 * magic number. */
static void inspect_magic(cli_capture *capture, FILE *stream)
{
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
}

static void open_reader(cli_capture *capture, const char *path)
{
    cli_input *input = cli_input_open(path, CLI_BINARY);
    char error[PCAP_ERRBUF_SIZE];

    capture->name = cli_input_name(path);
    if (isatty(cli_input_fd(input)))
        cli_fail("not reading a capture from a terminal; use --in FILE");

    FILE *stream = open_stream(cli_input_fd(input), "rb", capture->in_buffer, capture->name);

    cli_input_close(input);
    inspect_magic(capture, stream);
    capture->reader =
        pcap_fopen_offline_with_tstamp_precision(stream, PCAP_TSTAMP_PRECISION_NANO, error);
    if (capture->reader == NULL)
        cli_fail("cannot read %s as pcap or pcapng: %s", capture->name, error);

    const int type = pcap_datalink(capture->reader);

    capture->link = cli_link_find(type);
    if (capture->link == NULL)
        cli_fail("%s has the link type %s; capture Ethernet, raw IP or Linux cooked frames",
                 capture->name, pcap_datalink_val_to_description_or_dlt(type));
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
    pcap_t *format = cli_allocated(pcap_open_dead_with_tstamp_precision(
        pcap_datalink(capture->reader), CLI_MAX_FRAME_BYTES,
        capture->microseconds ? PCAP_TSTAMP_PRECISION_MICRO : PCAP_TSTAMP_PRECISION_NANO));

    capture->to_standard_output = is_same_file(fd, STDOUT_FILENO);
    capture->out_name = capture->to_standard_output ? "standard output" : cli_arg(args, "out");
    capture->writer =
        pcap_dump_fopen(format, open_stream(fd, "wb", capture->out_buffer, capture->out_name));
    if (capture->writer == NULL)
        cli_fail("cannot write %s: %s", capture->out_name, pcap_geterr(format));
    pcap_close(format);
}

cli_capture *cli_capture_open(const cli_args *args, bool writes, bool progress)
{
    cli_capture *capture = cli_allocated(calloc(1, sizeof(*capture)));

    open_reader(capture, cli_arg(args, "in"));
    if (writes)
        open_writer(capture, args);
    if (progress)
        cli_progress_start(&capture->progress, pcap_file(capture->reader));
    return capture;
}

/* False for a time from pcapng that pcap cannot represent. A pcap file's seconds are unsigned, but
 * libpcap makes those after 2038 negative. */
static bool read_time(uint64_t *time, const struct pcap_pkthdr *header)
{
    const int64_t seconds = header->ts.tv_sec, fraction = header->ts.tv_usec;

    if (seconds < INT32_MIN || seconds > UINT32_MAX || fraction < 0)
        return false;
    *time = (uint32_t)seconds * TAUEC_PLA_SECOND + (uint64_t)fraction;
    return *time / TAUEC_PLA_SECOND <= UINT32_MAX;
}

bool cli_capture_read(cli_capture *capture, cli_frame *frame)
{
    struct pcap_pkthdr *header;

    if (capture->ended)
        return false;

    const int result = pcap_next_ex(capture->reader, &header, &frame->data);

    if (result == PCAP_ERROR)
        capture->damage = pcap_geterr(capture->reader);
    else if (result == 1 && header->caplen > CLI_MAX_FRAME_BYTES)
        capture->damage = "the next frame is larger than 256 KiB";
    else if (result == 1 && !read_time(&frame->time, header))
        capture->damage = "the next frame's time is not in the years 1970 to 2106";
    capture->ended = result != 1 || capture->damage != NULL;
    if (capture->ended)
        return false;
    frame->len = header->caplen;
    frame->uncaptured_len = header->len > header->caplen ? header->len - header->caplen : 0;
    frame->ipv6 = cli_link_locate(capture->link, &frame->packet_at, &frame->packet_len, frame->data,
                                  frame->len);
    capture->snapped += frame->ipv6 && frame->uncaptured_len > 0;
    cli_progress_show(&capture->progress, capture->frames++);
    return true;
}

void cli_capture_write(cli_capture *capture, const cli_frame *frame)
{
    const uint64_t fraction = frame->time % TAUEC_PLA_SECOND;
    const struct pcap_pkthdr header = {
        .ts = {(time_t)(frame->time / TAUEC_PLA_SECOND),
               (suseconds_t)(capture->microseconds ? fraction / 1000 : fraction)},
        .caplen = (bpf_u_int32)frame->len,
        .len = (bpf_u_int32)(frame->len + frame->uncaptured_len),
    };

    if (capture->writer == NULL || capture->write_error != 0)
        return;
    pcap_dump((u_char *)capture->writer, &header, frame->data);
    if (ferror(pcap_dump_file(capture->writer))) {
        capture->write_error = errno;
        capture->ended = true;
    }
}

FILE *cli_capture_report_stream(const cli_capture *capture)
{
    return capture->to_standard_output ? stderr : stdout;
}

static void close_writer(cli_capture *capture)
{
    if (capture->write_error == 0 && pcap_dump_flush(capture->writer) != 0)
        capture->write_error = errno;
    if (capture->write_error != 0)
        cli_fail("cannot write %s: %s", capture->out_name, strerror(capture->write_error));
    pcap_dump_close(capture->writer);
}

bool cli_capture_close(cli_capture *capture)
{
    const bool whole = capture->damage == NULL;

    cli_progress_end(&capture->progress);
    if (capture->writer != NULL)
        close_writer(capture);
    if (capture->snapped > 0)
        cli_warn("%s has only the start of %" PRIu64 " IPv6 frames; capture without a snapshot "
                 "length",
                 capture->name, capture->snapped);
    if (!whole)
        cli_warn("%s %s after packet %" PRIu64 ": %s", capture->name,
                 feof(pcap_file(capture->reader)) ? "is truncated" : "cannot be read",
                 capture->frames, capture->damage);
    pcap_close(capture->reader);
    free(capture);
    return whole;
}
