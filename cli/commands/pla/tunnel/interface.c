#include "commands/pla/tunnel/interface.h"

#include <net/if.h>
#include <netinet/in.h>

#include <linux/ipv6.h>
#include <linux/pkt_sched.h>
#include <linux/rtnetlink.h>

#include "commands/pla/live/netlink.h"

bool cli_interface_find(int rtnetlink, cli_interface *found, const char *name)
{
    struct ifinfomsg header = {0};
    cli_netlink buffer = {0};

    cli_netlink_begin(&buffer, RTM_GETLINK, 0, &header, sizeof(header));
    cli_netlink_put_text(&buffer, IFLA_IFNAME, name);

    const struct nlmsghdr *answer = cli_netlink_ask(&buffer, rtnetlink);

    if (answer == NULL)
        return false;

    const cli_netlink_value all = cli_netlink_attributes(answer, sizeof(header));
    const cli_netlink_value ipv6 = cli_netlink_find(cli_netlink_find(all, IFLA_AF_SPEC), AF_INET6);

    cli_netlink_get(&header, sizeof(header), cli_netlink_attributes(answer, 0), 0);
    *found = (cli_interface){.index = header.ifi_index};
    cli_netlink_get(&found->mtu, sizeof(found->mtu), cli_netlink_find(all, IFLA_MTU), 0);
    found->ipv6_mtu = found->mtu;
    cli_netlink_get(&found->ipv6_mtu, sizeof(found->ipv6_mtu),
                    cli_netlink_find(ipv6, IFLA_INET6_CONF), DEVCONF_MTU6 * sizeof(int32_t));
    cli_netlink_get(&found->dropped, sizeof(found->dropped), cli_netlink_find(all, IFLA_STATS64),
                    offsetof(struct rtnl_link_stats64, tx_dropped));
    return true;
}

bool cli_interface_set_up(int rtnetlink, int index, uint32_t mtu)
{
    const struct ifinfomsg header = {.ifi_index = index, .ifi_flags = IFF_UP, .ifi_change = IFF_UP};
    cli_netlink buffer = {0};

    cli_netlink_begin(&buffer, RTM_SETLINK, NLM_F_ACK, &header, sizeof(header));
    cli_netlink_put(&buffer, IFLA_MTU, &mtu, sizeof(mtu));
    return cli_netlink_ask(&buffer, rtnetlink) != NULL;
}

bool cli_interface_remove_qdisc(int rtnetlink, int index)
{
    const struct tcmsg header = {.tcm_ifindex = index, .tcm_parent = TC_H_ROOT};
    cli_netlink buffer = {0};

    cli_netlink_begin(&buffer, RTM_NEWQDISC, NLM_F_ACK | NLM_F_CREATE | NLM_F_REPLACE, &header,
                      sizeof(header));
    cli_netlink_put_text(&buffer, TCA_KIND, "noqueue");
    return cli_netlink_ask(&buffer, rtnetlink) != NULL;
}
