#include "commands/pla/pla.h"
#include "io/report.h"
#include "keys/key.h"

/* Defines a command's function, for a build that lacks what it needs. */
#define MISSING(function, what)                                                                    \
    int function(const cli_args *args)                                                             \
    {                                                                                              \
        (void)args;                                                                                \
        cli_fail("this tauec was built without " what);                                            \
    }

#ifndef CLI_HAVE_PCAP
MISSING(cli_pla_sign, "libpcap; install libpcap-dev and build it again")
MISSING(cli_pla_verify, "libpcap; install libpcap-dev and build it again")
#endif
#ifndef CLI_HAVE_TUN
MISSING(cli_pla_tunnel, "TUN devices; use Linux")
#endif
#ifndef CLI_HAVE_NFQUEUE
MISSING(cli_pla_hop, "libnetfilter_queue; install libnetfilter-queue-dev and build it again")
#endif

/* clang-format off */
#define OPTIONS_SIGNER \
    {"key", "KEY", "the sender's private key", CLI_REQUIRED}, \
    {"cert", "CERT", "its certificate, issued with --address", CLI_REQUIRED}

#define OPTIONS_CHECKER \
    {"ca", "CA_PUB", "a trusted authority's public key", CLI_REQUIRED | CLI_REPEATABLE}, \
    {"revoked", "FILE", "certificates or responses, in PEM, whose packets are refused", \
     CLI_REPEATABLE}, \
    {"icmp-errors", "RATE", "pass this many unsigned ICMPv6 errors a second (default 0)", \
     CLI_OPTIONAL}, \
    {"window", "SECONDS", "how far a timestamp may be off, either way (default 5)", CLI_OPTIONAL}, \
    {"senders", "N", "how many senders to remember at a time (default 131072)", CLI_OPTIONAL}

#define OPTIONS_COMMON \
    {"option-type", "TYPE", "the Hop-by-Hop option's type, 2 to 31 (default 0x1e)", CLI_OPTIONAL}, \
    {"json", NULL, "print the counts as one line of JSON", CLI_OPTIONAL}, \
    CLI_OPTIONS_READ_KEY
/* clang-format on */

static const cli_option sign_options[] = {
    OPTIONS_SIGNER,
    {"in", "CAPTURE", "a pcap or pcapng file", CLI_OPTIONAL},
    {"out", "CAPTURE", "where to write the signed capture, as pcap", CLI_OPTIONAL},
    OPTIONS_COMMON,
    CLI_OPTION_FORCE,
    {0},
};

static const cli_command sign = {
    .name = "sign",
    .summary = "sign the packets of a capture",
    .description =
        "Signs each IPv6 packet from the certificate's address, with the time at which it\n"
        "was captured. Every other frame is copied and counted. So is a packet that\n"
        "cannot be signed, and the exit status is then 1.\n",
    .example = "tauec pla sign --key host.pem --cert host.cert --in a.pcap --out b.pcap\n",
    .options = sign_options,
    .run = cli_pla_sign,
};

static const cli_option verify_options[] = {
    OPTIONS_CHECKER,
    {"in", "CAPTURE", "a pcap or pcapng file", CLI_OPTIONAL},
    {"out", "CAPTURE", "where to write the accepted packets (default: nowhere)", CLI_OPTIONAL},
    {"threads", "N", "how many threads to use (default 1)", CLI_OPTIONAL},
    {"allow-duplicates", NULL, "count a repeated packet as a duplicate, and not as a replay",
     CLI_OPTIONAL},
    {"list", NULL, "name each refused packet on standard error", CLI_OPTIONAL},
    OPTIONS_COMMON,
    CLI_OPTION_FORCE,
    {0},
};

static const cli_command verify = {
    .name = "verify",
    .summary = "check the packets of a capture",
    .description =
        "Checks each IPv6 packet by the capture's own clock, and prints counts by reason.\n"
        "The exit status is 1 if any was refused. Neighbour discovery, MLD and frames\n"
        "that are not IPv6 are only counted. Each captured interface is a hop of its own.\n",
    .example = "tauec pla verify --ca ca.pub --in b.pcap --out accepted.pcap\n",
    .options = verify_options,
    .run = cli_pla_verify,
};

static const cli_option tunnel_options[] = {
    OPTIONS_SIGNER,
    {"interface", "NAME", "the interface through which signed packets leave", CLI_REQUIRED},
    {"tun", "NAME", "the TUN device to make (default pla0)", CLI_OPTIONAL},
    {"mtu", "BYTES", "the path's MTU, if it is less than the interface's", CLI_OPTIONAL},
    OPTIONS_COMMON,
    {0},
};

static const cli_command tunnel = {
    .name = "tunnel",
    .summary = "sign live traffic that is routed to a TUN device",
    .description =
        "Makes a TUN device whose MTU leaves room for the option, signs what is routed to\n"
        "it, and sends that out through the interface. It needs CAP_NET_ADMIN and\n"
        "CAP_NET_RAW. SIGHUP makes it read its key and certificate again. SIGUSR1 prints\n"
        "the counts; SIGTERM prints them and stops it.\n",
    .example = "tauec pla tunnel --key host.pem --cert host.cert --interface eth0 &\n"
               "ip -6 route add default dev pla0 src 2001:db8:1::2 metric 1\n",
    .options = tunnel_options,
    .run = cli_pla_tunnel,
};

static const cli_option hop_options[] = {
    OPTIONS_CHECKER,
    {"queue", "N", "the first queue's number (default 0)", CLI_OPTIONAL},
    {"queues", "COUNT", "how many queues to serve, with a thread each (default 1)", CLI_OPTIONAL},
    OPTIONS_COMMON,
    {0},
};

static const cli_command hop = {
    .name = "hop",
    .summary = "check live traffic from NFQUEUE",
    .description =
        "Drops every queued packet that does not verify, but for link-local neighbour\n"
        "discovery and MLD. For its first window it refuses all timestamps, since an\n"
        "earlier run may have accepted them. It needs CAP_NET_ADMIN. SIGHUP makes it read\n"
        "--ca and --revoked again. SIGUSR1 prints the counts; SIGTERM prints them and\n"
        "stops it, and the kernel then drops everything. Queue from the mangle table: in\n"
        "the filter table, a packet that verifies would skip your other rules.\n",
    .example = "ip6tables -t mangle -A FORWARD -j NFQUEUE --queue-balance 0:1\n"
               "tauec pla hop --ca ca.pub --queues 2\n",
    .options = hop_options,
    .run = cli_pla_hop,
};

static const cli_command *const subcommands[] = {&sign, &verify, &tunnel, &hop, NULL};

const cli_command cli_command_pla = {
    .name = "pla",
    .summary = "sign and check IPv6 packets",
    .description =
        "Packet Level Authentication puts the sender's certificate and a signature into\n"
        "every IPv6 packet, so that any router that trusts the authority can check it.\n",
    .example = "tauec cert issue --ca-key ca.pem --request host.req --address 2001:db8:1::2 \\\n"
               "    --out host.resp\n"
               "tauec cert accept --ca ca.pub --secret host.secret --response host.resp \\\n"
               "    --key-out host.pem --out host.cert\n"
               "tauec pla sign --key host.pem --cert host.cert --in a.pcap --out b.pcap\n"
               "tauec pla verify --ca ca.pub --in b.pcap\n",
    .subcommands = subcommands,
};
