/* tauec pla tunnel. The kernel routes packets to a TUN device, and they leave signed through a raw
 * socket. That is bound to the real interface, so its packets never take the route back in. */
#include <errno.h>
#include <fcntl.h>
#include <net/if.h>
#include <linux/if_tun.h>
#include <netinet/in.h>
#include <netinet/ip6.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "commands/pla/live/service.h"
#include "commands/pla/sender.h"
#include "io/report.h"
#include "library.h"

#define MIN_IPV6_MTU 1280
#define MAX_TUN_MTU 65535
#define TUN_PATH "/dev/net/tun"

typedef struct {
    tauec_pla_signer *signer;
    int tun, raw;
    cli_pla_tally tally;
    uint8_t packet[TAUEC_PLA_MAX_PACKET_BYTES];
} tunnel;

static struct ifreq request_for(const char *name)
{
    struct ifreq request = {0};

    if (*name == '\0' || strlen(name) >= sizeof(request.ifr_name))
        cli_fail("bad interface name '%s'; it takes 1 to %d bytes", name, IFNAMSIZ - 1);
    memcpy(request.ifr_name, name, strlen(name));
    return request;
}

/* Opens the socket, and returns the interface's MTU. */
static size_t open_raw(tunnel *t, const char *interface)
{
    struct ifreq request = request_for(interface);

    t->raw = socket(AF_INET6, SOCK_RAW | SOCK_NONBLOCK, IPPROTO_RAW);
    if (t->raw < 0 || ioctl(t->raw, SIOCGIFMTU, &request) != 0 ||
        setsockopt(t->raw, SOL_SOCKET, SO_BINDTODEVICE, interface, strlen(interface)) != 0)
        cli_pla_fail("send through", interface);
    return request.ifr_mtu < MAX_TUN_MTU ? (size_t)request.ifr_mtu : MAX_TUN_MTU;
}

/* The kernel removes the device and its routes when the process exits. */
static void open_tun(tunnel *t, struct ifreq *request, size_t mtu)
{
    if ((t->tun = open(TUN_PATH, O_RDWR | O_NONBLOCK)) < 0)
        cli_pla_fail("open", TUN_PATH);
    request->ifr_flags = IFF_TUN | IFF_NO_PI;
    if (ioctl(t->tun, TUNSETIFF, request) != 0)
        cli_pla_fail("make the TUN device", request->ifr_name);
    request->ifr_mtu = (int)mtu;
    if (ioctl(t->raw, SIOCSIFMTU, request) != 0 || ioctl(t->raw, SIOCGIFFLAGS, request) != 0)
        cli_pla_fail("configure", request->ifr_name);
    request->ifr_flags |= IFF_UP;
    if (ioctl(t->raw, SIOCSIFFLAGS, request) != 0)
        cli_pla_fail("bring up", request->ifr_name);
}

/* A full link or a missing route loses the packet, as it would at a router. */
static cli_pla_outcome send_signed(tunnel *t, size_t len)
{
    struct sockaddr_in6 to = {.sin6_family = AF_INET6};

    memcpy(&to.sin6_addr, t->packet + offsetof(struct ip6_hdr, ip6_dst), sizeof(to.sin6_addr));
    if (sendto(t->raw, t->packet, len, 0, (struct sockaddr *)&to, sizeof(to)) >= 0)
        return CLI_PLA_SIGNED;
    return errno == EMSGSIZE ? CLI_PLA_TOO_LONG : CLI_PLA_LOST;
}

static cli_pla_outcome relay(tunnel *t, size_t len)
{
    if (len == 0 || t->packet[0] >> 4 != 6)
        return CLI_PLA_NOT_IPV6;

    size_t signed_len = sizeof(t->packet);
    const tauec_status status =
        tauec_pla_sign(t->signer, t->packet, &signed_len, t->packet, len, cli_pla_now());
    const cli_pla_outcome outcome = cli_pla_signing_outcome(status);

    if (outcome == CLI_PLA_FAILED)
        cli_check(status, "cannot sign");
    if (outcome == CLI_PLA_EXPIRED && t->tally.counts[outcome] == 0)
        cli_warn("the certificate has expired, so packets are dropped; restart with a new one");
    return outcome == CLI_PLA_SIGNED ? send_signed(t, signed_len) : outcome;
}

/* Stops after a burst, so that a flood cannot keep a signal waiting. */
static void relay_waiting(tunnel *t)
{
    for (size_t i = 0; i < CLI_PLA_BURST; i++) {
        const ssize_t len = read(t->tun, t->packet, sizeof(t->packet));

        if (len < 0 && errno == EAGAIN)
            return;
        if (len < 0)
            cli_pla_fail("read", "the TUN device");
        t->tally.counts[relay(t, (size_t)len)]++;
    }
}

static void serve(tunnel *t, int signals)
{
    struct pollfd watched[] = {{signals, POLLIN, 0}, {t->tun, POLLIN, 0}};

    do {
        if (poll(watched, 2, -1) < 0)
            cli_pla_fail("wait for", "packets");
        if (watched[1].revents != 0)
            relay_waiting(t);
    } while (watched[0].revents == 0 || cli_pla_heed_signal(signals, &t->tally));
}

int cli_pla_tunnel(const cli_args *args)
{
    const char *interface = cli_arg(args, "interface");
    struct ifreq device = request_for(cli_has(args, "tun") ? cli_arg(args, "tun") : "pla0");
    const cli_pla_sender sender = cli_pla_read_sender(args);
    const uint64_t second = cli_pla_now() / TAUEC_PLA_SECOND;
    const size_t least_mtu = MIN_IPV6_MTU + sender.added_bytes;
    tunnel t = {
        .signer = sender.signer,
        .tally = {.rows = CLI_PLA_SIGNING_ROWS | CLI_PLA_ROW(NOT_IPV6) | CLI_PLA_ROW(LOST),
                  .json = cli_has(args, "json")},
    };

    if (second < sender.not_before || second > sender.not_after)
        cli_fail("the certificate %s; check the clock, or have a new one issued",
                 second < sender.not_before ? "is not valid yet" : "has expired");

    const size_t link_mtu = open_raw(&t, interface);

    if (link_mtu < least_mtu)
        cli_fail("%s has an MTU of %zu; raise it to at least %zu", interface, link_mtu, least_mtu);

    const size_t mtu = cli_arg_number(args, "mtu", least_mtu, link_mtu, link_mtu);
    const int signals = cli_pla_catch_signals();

    open_tun(&t, &device, mtu - sender.added_bytes);
    fprintf(stderr, "tauec: ready: signing for %s on %s, with an MTU of %zu\n", sender.address,
            device.ifr_name, mtu - sender.added_bytes);
    serve(&t, signals);
    cli_pla_print_tally(stdout, &t.tally);
    close(t.tun);
    close(t.raw);
    close(signals);
    tauec_pla_signer_free(t.signer);
    return CLI_EXIT_OK;
}
