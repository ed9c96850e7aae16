/* Asking the kernel about a network interface, and configuring one. On failure each sets errno. */
#ifndef TAUEC_CLI_PLA_INTERFACE_H
#define TAUEC_CLI_PLA_INTERFACE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int index;
    uint32_t mtu;
    uint32_t ipv6_mtu; /* a router advertisement or a sysctl may have lowered it */
    uint64_t dropped;  /* packets that it was given to send */
} cli_interface;

/* `rtnetlink` is a socket of the family NETLINK_ROUTE. The name has under IFNAMSIZ bytes. */
bool cli_interface_find(int rtnetlink, cli_interface *found, const char *name);

/* Sets the MTU, and brings the interface up. */
bool cli_interface_set_up(int rtnetlink, int index, uint32_t mtu);

/* Takes away the queueing discipline, whose drops the interface would not count. */
bool cli_interface_remove_qdisc(int rtnetlink, int index);

#endif
