#include "commands/pla/tunnel/relay.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/ip6.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/pla/live/service.h"
#include "io/report.h"
#include "library.h"

#define BURST 64

struct cli_relay {
    const cli_path *path;
    cli_pla_tally *tally;
    tauec_pla_signing_batch *batch;
    tauec_pla_outgoing packets[BURST];
    struct mmsghdr messages[BURST];
    struct sockaddr_in6 destinations[BURST];
    struct iovec places[BURST];
    uint8_t buffers[BURST][TAUEC_PLA_MAX_PACKET_BYTES];
};

cli_relay *cli_relay_new(const cli_path *path, cli_pla_tally *tally)
{
    cli_relay *relay = cli_allocated(calloc(1, sizeof(*relay)));

    cli_check(tauec_pla_signing_batch_new(cli_ctx(), &relay->batch), "cannot sign");
    relay->path = path;
    relay->tally = tally;
    for (size_t i = 0; i < BURST; i++) {
        relay->destinations[i].sin6_family = AF_INET6;
        relay->messages[i].msg_hdr = (struct msghdr){.msg_name = &relay->destinations[i],
                                                     .msg_namelen = sizeof(relay->destinations[i]),
                                                     .msg_iov = &relay->places[i],
                                                     .msg_iovlen = 1};
    }
    return relay;
}

void cli_relay_free(cli_relay *relay)
{
    tauec_pla_signing_batch_free(relay->batch);
    free(relay);
}

/* A TUN device gives one packet for each call. Returns how many are IPv6. */
static size_t read_burst(cli_relay *relay)
{
    const uint64_t now = cli_pla_now();
    size_t count = 0;

    for (size_t reads = 0; reads < BURST; reads++) {
        uint8_t *buffer = relay->buffers[count];
        const ssize_t len = read(relay->path->tun, buffer, TAUEC_PLA_MAX_PACKET_BYTES);

        if (len < 0 && errno == EAGAIN)
            break;
        if (len < 0)
            cli_pla_fail("read", "the TUN device");
        if (len == 0 || buffer[0] >> 4 != 6) {
            relay->tally->counts[CLI_PLA_NOT_IPV6]++;
            continue;
        }
        relay->packets[count++] = (tauec_pla_outgoing){.packet = buffer,
                                                       .packet_len = (size_t)len,
                                                       .now = now,
                                                       .out = buffer,
                                                       .out_len = TAUEC_PLA_MAX_PACKET_BYTES};
    }
    return count;
}

/* Makes a message of each packet that was signed, counts the others, and returns how many. */
static size_t address_burst(cli_relay *relay, size_t count)
{
    size_t ready = 0;

    for (const tauec_pla_outgoing *p = relay->packets; p < relay->packets + count; p++) {
        const cli_pla_outcome outcome = cli_pla_signing_outcome(p->status);

        if (outcome == CLI_PLA_FAILED)
            cli_check(p->status, "cannot sign");
        if (outcome != CLI_PLA_SIGNED) {
            relay->tally->counts[outcome]++;
            continue;
        }
        memcpy(&relay->destinations[ready].sin6_addr, p->out + offsetof(struct ip6_hdr, ip6_dst),
               sizeof(struct in6_addr));
        relay->places[ready++] = (struct iovec){p->out, p->out_len};
    }
    return ready;
}

/* A full link or a missing route loses the packet, as it would at a router. */
static int send_burst(cli_relay *relay, size_t count)
{
    int error = 0;

    for (size_t done = 0; done < count;) {
        const int sent = sendmmsg(relay->path->raw, relay->messages + done, count - done, 0);

        if (sent > 0) {
            relay->tally->counts[CLI_PLA_SIGNED] += sent;
            done += sent;
            continue;
        }
        if (errno != EAGAIN && errno != ENOBUFS)
            error = errno;
        relay->tally->counts[errno == EMSGSIZE ? CLI_PLA_TOO_LONG : CLI_PLA_LOST]++;
        done++;
    }
    return error;
}

int cli_relay_burst(cli_relay *relay, tauec_pla_signer *signer)
{
    const size_t count = read_burst(relay);

    tauec_pla_sign_many(signer, relay->batch, relay->packets, count);
    return send_burst(relay, address_burst(relay, count));
}
