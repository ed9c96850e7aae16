#include "commands/pla/capture/writer.h"

#include <errno.h>
#include <pcap/pcap.h>
#include <string.h>

#define MAGIC_MICROSECONDS 0xa1b2c3d4
#define MAGIC_NANOSECONDS 0xa1b23c4d

static void put(cli_pcap_writer *writer, const void *data, size_t len)
{
    if (writer->failure == NULL && fwrite(data, 1, len, writer->stream) < len)
        writer->failure = strerror(errno);
}

/* The FCS's length is given in units of 16 bits. */
static void put_header(cli_pcap_writer *writer)
{
    const struct pcap_file_header header = {
        .magic = writer->microseconds ? MAGIC_MICROSECONDS : MAGIC_NANOSECONDS,
        .version_major = PCAP_VERSION_MAJOR,
        .version_minor = PCAP_VERSION_MINOR,
        .snaplen = CLI_MAX_FRAME_BYTES,
        .linktype = cli_link_file_type(writer->link) |
                    (writer->has_fcs ? LT_FCS_DATALINK_EXT(CLI_FCS_BYTES / 2U) : 0),
    };

    put(writer, &header, sizeof(header));
    writer->started = true;
}

bool cli_pcap_write(cli_pcap_writer *writer, const cli_frame *frame)
{
    const uint32_t fraction = (uint32_t)(frame->time % TAUEC_PLA_SECOND);
    const uint32_t header[] = {(uint32_t)(frame->time / TAUEC_PLA_SECOND),
                               writer->microseconds ? fraction / 1000 : fraction,
                               (uint32_t)frame->len,
                               (uint32_t)(frame->len + frame->uncaptured_len)};

    if (!writer->started) {
        writer->link = frame->link;
        writer->has_fcs = frame->has_fcs;
        put_header(writer);
    }
    if (frame->link != writer->link || (writer->has_fcs && !frame->has_fcs))
        writer->failure = "pcap holds frames of one kind, and the capture's interfaces differ; "
                          "split it with tshark -Y frame.interface_id==N";
    put(writer, header, sizeof(header));
    put(writer, frame->data, frame->len);
    return writer->failure == NULL;
}

bool cli_pcap_close(cli_pcap_writer *writer)
{
    if (!writer->started)
        put_header(writer);
    if (fclose(writer->stream) != 0 && writer->failure == NULL)
        writer->failure = strerror(errno);
    return writer->failure == NULL;
}
