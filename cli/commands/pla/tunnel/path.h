/* The two ends of the tunnel. The kernel routes packets to a TUN device, and they leave through a
 * raw socket. That is bound to the real interface, so its packets never take the route back in. */
#ifndef TAUEC_CLI_PLA_PATH_H
#define TAUEC_CLI_PLA_PATH_H

#include <net/if.h>

#include "command.h"

typedef struct {
    int tun, raw, rtnetlink, notrack;

    const char *uplink;
    int uplink_index;            /* 0 while it is gone */
    size_t link_mtu, stated_mtu; /* its IPv6 MTU, and --mtu */

    char device[IFNAMSIZ];
    int device_index;
    size_t device_mtu;
    bool too_narrow;  /* for the least packet that IPv6 may not fragment, once that is signed */
    uint64_t dropped; /* at the device, by the last look */
} cli_path;

/* Reads --interface, --tun and --mtu, and makes the device, with an MTU that leaves room for the
 * added bytes. Fails the command if it cannot. */
void cli_path_open(cli_path *path, const cli_args *args, size_t added_bytes);

/* Follows the interface when it is made again or changes its MTU, and says so. Returns how many
 * packets the kernel has dropped at the device since the last call. */
uint64_t cli_path_refresh(cli_path *path, size_t added_bytes);

/* The kernel removes the device and its routes. */
void cli_path_close(cli_path *path);

#endif
