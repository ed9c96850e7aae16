/* What tests/pla/live_speed.py runs beside the tunnel and the hop, in its network namespaces.
 *
 *   pla-load relay DEVICE INTERFACE   the tunnel's system calls, and nothing else
 *   pla-load flood SECONDS [AT LEN]   sends the packet on standard input again and again, with
 *                                     other bytes each time at that place, and prints how often */
#include <fcntl.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include <linux/if_tun.h>

#define BURST 64
#define PACKET_BYTES 2048
#define DESTINATION_AT 24

static uint8_t packets[BURST][PACKET_BYTES];
static struct iovec places[BURST];
static struct sockaddr_in6 destinations[BURST];
static struct mmsghdr messages[BURST];

static long need(long result, const char *what)
{
    if (result < 0) {
        perror(what);
        exit(2);
    }
    return result;
}

static int open_raw(void)
{
    return (int)need(socket(AF_INET6, SOCK_RAW | SOCK_NONBLOCK, IPPROTO_RAW), "socket");
}

static void address(size_t i, size_t len)
{
    places[i] = (struct iovec){packets[i], len};
    destinations[i].sin6_family = AF_INET6;
    memcpy(&destinations[i].sin6_addr, packets[i] + DESTINATION_AT, sizeof(struct in6_addr));
    messages[i].msg_hdr = (struct msghdr){.msg_name = &destinations[i],
                                          .msg_namelen = sizeof(destinations[i]),
                                          .msg_iov = &places[i],
                                          .msg_iovlen = 1};
}

static _Noreturn void relay(const char *device, const char *interface)
{
    struct pollfd tun = {(int)need(open("/dev/net/tun", O_RDWR | O_NONBLOCK), "tun"), POLLIN, 0};
    struct ifreq request = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    const int raw = open_raw();

    snprintf(request.ifr_name, sizeof(request.ifr_name), "%s", device);
    need(ioctl(tun.fd, TUNSETIFF, &request), device);
    need(setsockopt(raw, SOL_SOCKET, SO_BINDTODEVICE, interface, strlen(interface)), interface);
    fputs("ready\n", stderr);
    for (;;) {
        unsigned count = 0;

        need(poll(&tun, 1, -1), "poll");
        for (ssize_t len; count < BURST && (len = read(tun.fd, packets[count], PACKET_BYTES)) > 0;)
            address(count++, (size_t)len);
        sendmmsg(raw, messages, count, 0);
    }
}

static double seconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void flood(double seconds, size_t at, size_t changed_len)
{
    const size_t len = fread(packets[0], 1, PACKET_BYTES, stdin);
    const int raw = open_raw();
    uint64_t count = 0, noise = 1;

    for (size_t i = 0; i < BURST; i++) {
        memmove(packets[i], packets[0], len);
        address(i, len);
    }
    for (const double end = seconds_now() + seconds; seconds_now() < end;) {
        for (size_t i = 0; i < BURST; i++) {
            noise *= UINT64_C(0xd1342543de82ef95);
            memcpy(packets[i] + at, &noise, changed_len);
        }

        const int sent = sendmmsg(raw, messages, BURST, 0);

        count += sent > 0 ? sent : 0;
    }
    printf("%llu\n", (unsigned long long)count);
}

int main(int argc, char **argv)
{
    const size_t at = argc == 5 ? strtoul(argv[3], NULL, 10) : 0;
    const size_t len = argc == 5 ? strtoul(argv[4], NULL, 10) : 0;

    if (argc >= 4 && strcmp(argv[1], "relay") == 0)
        relay(argv[2], argv[3]);
    if (argc < 3 || strcmp(argv[1], "flood") != 0 || len > sizeof(uint64_t) ||
        at > PACKET_BYTES - len) {
        fputs("usage: pla-load relay DEVICE INTERFACE | flood SECONDS [AT LEN]\n", stderr);
        return 2;
    }
    flood(strtod(argv[2], NULL), at, len);
    return 0;
}
