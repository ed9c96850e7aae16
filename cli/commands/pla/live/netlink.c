#include "commands/pla/live/netlink.h"

#include <arpa/inet.h>
#include <errno.h>
#include <linux/netfilter/nfnetlink.h>
#include <string.h>
#include <sys/socket.h>

/* Adds bytes, and their padding, to the last request. */
static void append(cli_netlink *out, const void *data, size_t len)
{
    memset(out->bytes + out->len, 0, NLMSG_ALIGN(len));
    memcpy(out->bytes + out->len, data, len);
    out->len += NLMSG_ALIGN(len);
    out->last->nlmsg_len = (uint32_t)(out->bytes + out->len - (uint8_t *)out->last);
}

void cli_netlink_begin(cli_netlink *out, unsigned type, unsigned flags, const void *header,
                       size_t len)
{
    const struct nlmsghdr start = {.nlmsg_type = (uint16_t)type,
                                   .nlmsg_flags = (uint16_t)(NLM_F_REQUEST | flags)};

    out->last = (struct nlmsghdr *)(out->bytes + out->len);
    append(out, &start, sizeof(start));
    append(out, header, len);
}

void cli_netlink_begin_netfilter(cli_netlink *out, unsigned type, unsigned flags, uint8_t family,
                                 uint16_t resource)
{
    const struct nfgenmsg header = {family, NFNETLINK_V0, htons(resource)};

    cli_netlink_begin(out, type, flags, &header, sizeof(header));
}

void cli_netlink_put(cli_netlink *out, unsigned type, const void *data, size_t len)
{
    const struct nlattr start = {(uint16_t)(sizeof(start) + len), (uint16_t)type};

    append(out, &start, sizeof(start));
    append(out, data, len);
}

void cli_netlink_put_text(cli_netlink *out, unsigned type, const char *text)
{
    cli_netlink_put(out, type, text, strlen(text) + 1);
}

void cli_netlink_put_be32(cli_netlink *out, unsigned type, uint32_t number)
{
    number = htonl(number);
    cli_netlink_put(out, type, &number, sizeof(number));
}

struct nlattr *cli_netlink_open_nest(cli_netlink *out, unsigned type)
{
    struct nlattr *nest = (struct nlattr *)(out->bytes + out->len);

    cli_netlink_put(out, type | NLA_F_NESTED, "", 0);
    return nest;
}

void cli_netlink_close_nest(cli_netlink *out, struct nlattr *nest)
{
    nest->nla_len = (uint16_t)(out->bytes + out->len - (uint8_t *)nest);
}

bool cli_netlink_send(cli_netlink *out, int socket)
{
    const size_t len = out->len;

    out->len = 0;
    return len == 0 || send(socket, out->bytes, len, 0) >= 0;
}

/* The kernel has answered by the time that send() returns. */
const struct nlmsghdr *cli_netlink_ask(cli_netlink *buffer, int socket)
{
    const struct nlmsghdr *answer = (const struct nlmsghdr *)buffer->bytes;
    int error = 0;

    if (!cli_netlink_send(buffer, socket) ||
        recv(socket, buffer->bytes, sizeof(buffer->bytes), MSG_DONTWAIT) < 0)
        return NULL;
    if (answer->nlmsg_len > sizeof(buffer->bytes))
        error = -EMSGSIZE;
    else if (answer->nlmsg_type == NLMSG_ERROR)
        cli_netlink_get(&error, sizeof(error), cli_netlink_attributes(answer, 0), 0);
    errno = -error;
    return error == 0 ? answer : NULL;
}

cli_netlink_value cli_netlink_attributes(const struct nlmsghdr *message, size_t header_len)
{
    const size_t at = NLMSG_SPACE(header_len);

    if (message->nlmsg_len < at)
        return (cli_netlink_value){0};
    return (cli_netlink_value){(const uint8_t *)message + at, message->nlmsg_len - at};
}

cli_netlink_value cli_netlink_find(cli_netlink_value attributes, unsigned type)
{
    struct nlattr start;

    for (size_t at = 0; cli_netlink_get(&start, sizeof(start), attributes, at) &&
                        start.nla_len >= sizeof(start) && start.nla_len <= attributes.len - at;
         at += NLA_ALIGN(start.nla_len)) {
        if ((start.nla_type & NLA_TYPE_MASK) == type)
            return (cli_netlink_value){attributes.data + at + sizeof(start),
                                       start.nla_len - sizeof(start)};
    }
    return (cli_netlink_value){0};
}

bool cli_netlink_get(void *out, size_t len, cli_netlink_value value, size_t at)
{
    if (value.data == NULL || at > value.len || len > value.len - at)
        return false;
    memcpy(out, value.data + at, len);
    return true;
}
