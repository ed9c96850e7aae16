#include "commands/pla/tunnel/path.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/if_tun.h>
#include <linux/netlink.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "commands/pla/live/service.h"
#include "commands/pla/tunnel/interface.h"
#include "commands/pla/tunnel/notrack.h"
#include "io/report.h"

#define MIN_IPV6_MTU 1280
#define MAX_TUN_MTU 65535
#define TUN_PATH "/dev/net/tun"

/* Enough for the interface's own queue to be what limits the packets under way. */
#define SOCKET_BYTES (2 * 1024 * 1024)

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static const char *checked_name(const char *name)
{
    if (*name == '\0' || strlen(name) >= IFNAMSIZ)
        cli_fail("bad interface name '%s'; it takes 1 to %d bytes", name, IFNAMSIZ - 1);
    return name;
}

static bool bind_to_uplink(const cli_path *path)
{
    return setsockopt(path->raw, SOL_SOCKET, SO_BINDTODEVICE, path->uplink, strlen(path->uplink)) ==
           0;
}

/* Without IPV6_RECVERR, a packet that the interface's queue drops would seem to have been sent. */
static cli_interface open_uplink(cli_path *path)
{
    const int on = 1, bytes = SOCKET_BYTES;
    cli_interface uplink;

    if ((path->raw = socket(AF_INET6, SOCK_RAW | SOCK_NONBLOCK, IPPROTO_RAW)) < 0 ||
        (path->rtnetlink = socket(AF_NETLINK, SOCK_RAW, NETLINK_ROUTE)) < 0 ||
        !cli_interface_find(path->rtnetlink, &uplink, path->uplink) || !bind_to_uplink(path) ||
        setsockopt(path->raw, IPPROTO_IPV6, IPV6_RECVERR, &on, sizeof(on)) != 0)
        cli_pla_fail("send through", path->uplink);
    setsockopt(path->raw, SOL_SOCKET, SO_SNDBUFFORCE, &bytes, sizeof(bytes));
    path->uplink_index = uplink.index;
    path->link_mtu = uplink.ipv6_mtu;
    return uplink;
}

static void open_device(cli_path *path, const char *name)
{
    struct ifreq request = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    cli_interface device;

    memcpy(request.ifr_name, name, strlen(name));
    if ((path->tun = open(TUN_PATH, O_RDWR | O_NONBLOCK)) < 0)
        cli_pla_fail("open", TUN_PATH);
    if (ioctl(path->tun, TUNSETIFF, &request) != 0 ||
        !cli_interface_find(path->rtnetlink, &device, request.ifr_name))
        cli_pla_fail("make the TUN device", name);
    memcpy(path->device, request.ifr_name, sizeof(path->device));
    path->device_index = device.index;
    path->dropped = device.dropped;
    if (!cli_interface_remove_qdisc(path->rtnetlink, device.index))
        cli_warn("cannot remove the queueing discipline of %s: %s; its drops are not counted",
                 path->device, strerror(errno));
}

/* Below IPv6's least MTU the kernel would take the device's routes away, and packets would leave
 * unsigned. So it stays there, and the longest packets are dropped. */
static bool fit_device(cli_path *path, size_t added_bytes)
{
    const size_t mtu = smaller(path->link_mtu, path->stated_mtu);
    const bool too_narrow = mtu < MIN_IPV6_MTU + added_bytes;
    const size_t device_mtu = too_narrow ? MIN_IPV6_MTU : mtu - added_bytes;

    if (too_narrow && !path->too_narrow)
        cli_warn("the path through %s has an MTU of %zu, so long packets are dropped; raise it to "
                 "at least %zu",
                 path->uplink, mtu, MIN_IPV6_MTU + added_bytes);
    path->too_narrow = too_narrow;
    if (device_mtu == path->device_mtu)
        return true;
    if (!cli_interface_set_up(path->rtnetlink, path->device_index, (uint32_t)device_mtu))
        return false;
    if (path->device_mtu != 0)
        fprintf(stderr, "tauec: %s now has an MTU of %zu\n", path->device, device_mtu);
    path->device_mtu = device_mtu;
    return true;
}

void cli_path_open(cli_path *path, const cli_args *args, size_t added_bytes)
{
    const char *device = checked_name(cli_has(args, "tun") ? cli_arg(args, "tun") : "pla0");
    const size_t least_mtu = MIN_IPV6_MTU + added_bytes;

    *path = (cli_path){.uplink = checked_name(cli_arg(args, "interface"))};

    const cli_interface uplink = open_uplink(path);

    if (path->link_mtu < least_mtu)
        cli_fail("%s has an MTU of %zu for IPv6; raise it to at least %zu", path->uplink,
                 path->link_mtu, least_mtu);
    path->stated_mtu =
        cli_arg_number(args, "mtu", least_mtu, smaller(uplink.mtu, MAX_TUN_MTU), MAX_TUN_MTU);
    open_device(path, device);
    if ((path->notrack = cli_notrack_fragments(path->device)) < 0)
        cli_warn("cannot exempt signed fragments from connection tracking: %s; if this host tracks "
                 "connections, they will not verify",
                 strerror(errno));
    if (!fit_device(path, added_bytes))
        cli_pla_fail("bring up", path->device);
}

/* The socket is bound to an index, and an interface that is made again has another. */
static void follow_uplink(cli_path *path)
{
    cli_interface uplink;

    if (!cli_interface_find(path->rtnetlink, &uplink, path->uplink)) {
        if (errno == ENODEV && path->uplink_index != 0) {
            cli_warn("%s is gone; packets are dropped until it is back", path->uplink);
            path->uplink_index = 0;
        }
        return;
    }
    if (uplink.index != path->uplink_index && bind_to_uplink(path)) {
        fprintf(stderr, "tauec: %s is back\n", path->uplink);
        path->uplink_index = uplink.index;
    }
    path->link_mtu = uplink.ipv6_mtu;
}

uint64_t cli_path_refresh(cli_path *path, size_t added_bytes)
{
    const uint64_t before = path->dropped;
    cli_interface device;

    follow_uplink(path);
    if (!fit_device(path, added_bytes))
        cli_warn("cannot set the MTU of %s: %s", path->device, strerror(errno));
    if (cli_interface_find(path->rtnetlink, &device, path->device) &&
        device.index == path->device_index)
        path->dropped = device.dropped;
    return path->dropped - before;
}

void cli_path_close(cli_path *path)
{
    if (path->notrack >= 0)
        close(path->notrack);
    close(path->tun);
    close(path->raw);
    close(path->rtnetlink);
}
