/* Writing pcap (pcap-savefile(5)). libpcap cannot say in a new file that frames have an FCS. */
#ifndef TAUEC_CLI_PLA_WRITER_H
#define TAUEC_CLI_PLA_WRITER_H

#include <stdio.h>

#include "commands/pla/capture/frame.h"

/* The caller sets the first four members, and zeroes the rest. */
typedef struct {
    FILE *stream;
    bool microseconds;
    const cli_link *link; /* these two are for a file without frames */
    bool has_fcs;

    bool started;
    const char *failure;
} cli_pcap_writer;

/* These return false, with `failure` set, if this write or an earlier one has failed. The first
 * frame gives the file its link type. Closing closes the stream. */
bool cli_pcap_write(cli_pcap_writer *writer, const cli_frame *frame);
bool cli_pcap_close(cli_pcap_writer *writer);

#endif
