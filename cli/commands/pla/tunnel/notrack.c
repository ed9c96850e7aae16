#include "commands/pla/tunnel/notrack.h"

#include <errno.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdio.h>
#include <unistd.h>

#include <linux/netfilter/nf_tables.h>
#include <linux/netfilter/nfnetlink.h>
#include <linux/netfilter_ipv6.h>

#include "commands/pla/live/netlink.h"

#define CHAIN "output"
#define TABLE_F_OWNER 2 /* from Linux 5.12 on */
#define BEFORE_DEFRAGMENTATION (NF_IP6_PRI_CONNTRACK_DEFRAG - 50)

static void begin(cli_netlink *out, unsigned type, unsigned flags)
{
    cli_netlink_begin_netfilter(out, NFNL_SUBSYS_NFTABLES << 8 | type, NLM_F_CREATE | flags,
                                NFPROTO_IPV6, 0);
}

static void add_table(cli_netlink *out, const char *table)
{
    begin(out, NFT_MSG_NEWTABLE, NLM_F_EXCL);
    cli_netlink_put_text(out, NFTA_TABLE_NAME, table);
    cli_netlink_put_be32(out, NFTA_TABLE_FLAGS, TABLE_F_OWNER);
}

static void add_chain(cli_netlink *out, const char *table)
{
    begin(out, NFT_MSG_NEWCHAIN, 0);
    cli_netlink_put_text(out, NFTA_CHAIN_TABLE, table);
    cli_netlink_put_text(out, NFTA_CHAIN_NAME, CHAIN);
    cli_netlink_put_text(out, NFTA_CHAIN_TYPE, "filter");

    struct nlattr *hook = cli_netlink_open_nest(out, NFTA_CHAIN_HOOK);

    cli_netlink_put_be32(out, NFTA_HOOK_HOOKNUM, NF_INET_LOCAL_OUT);
    cli_netlink_put_be32(out, NFTA_HOOK_PRIORITY, (uint32_t)BEFORE_DEFRAGMENTATION);
    cli_netlink_close_nest(out, hook);
}

/* An expression of a rule. What is put until it is closed are its operands. */
typedef struct {
    struct nlattr *element, *operands;
} expression;

static expression open_expression(cli_netlink *out, const char *name)
{
    struct nlattr *element = cli_netlink_open_nest(out, NFTA_LIST_ELEM);

    cli_netlink_put_text(out, NFTA_EXPR_NAME, name);
    return (expression){element, cli_netlink_open_nest(out, NFTA_EXPR_DATA)};
}

static void close_expression(cli_netlink *out, expression e)
{
    cli_netlink_close_nest(out, e.operands);
    cli_netlink_close_nest(out, e.element);
}

/* Loading the first byte of an extension header ends the rule if the packet has no such header. */
static void require_header(cli_netlink *out, uint8_t protocol)
{
    const expression load = open_expression(out, "exthdr");

    cli_netlink_put_be32(out, NFTA_EXTHDR_DREG, NFT_REG_1);
    cli_netlink_put(out, NFTA_EXTHDR_TYPE, &protocol, sizeof(protocol));
    cli_netlink_put_be32(out, NFTA_EXTHDR_OFFSET, 0);
    cli_netlink_put_be32(out, NFTA_EXTHDR_LEN, 1);
    close_expression(out, load);
}

static void add_rule(cli_netlink *out, const char *table)
{
    begin(out, NFT_MSG_NEWRULE, NLM_F_APPEND | NLM_F_ACK);
    cli_netlink_put_text(out, NFTA_RULE_TABLE, table);
    cli_netlink_put_text(out, NFTA_RULE_CHAIN, CHAIN);

    struct nlattr *expressions = cli_netlink_open_nest(out, NFTA_RULE_EXPRESSIONS);

    require_header(out, IPPROTO_HOPOPTS);
    require_header(out, IPPROTO_FRAGMENT);
    close_expression(out, open_expression(out, "notrack"));
    cli_netlink_close_nest(out, expressions);
}

int cli_notrack_fragments(const char *device)
{
    const int fd = socket(AF_NETLINK, SOCK_RAW, NETLINK_NETFILTER);
    char table[sizeof("tauec-") + IFNAMSIZ];
    cli_netlink batch = {0};

    snprintf(table, sizeof(table), "tauec-%s", device);
    cli_netlink_begin_netfilter(&batch, NFNL_MSG_BATCH_BEGIN, 0, AF_UNSPEC, NFNL_SUBSYS_NFTABLES);
    add_table(&batch, table);
    add_chain(&batch, table);
    add_rule(&batch, table);
    cli_netlink_begin_netfilter(&batch, NFNL_MSG_BATCH_END, 0, AF_UNSPEC, NFNL_SUBSYS_NFTABLES);
    if (fd < 0 || cli_netlink_ask(&batch, fd) != NULL)
        return fd;

    const int error = errno;

    close(fd);
    errno = error;
    return -1;
}
