/* Writing netlink messages (RFC 3549), and reading the kernel's answers. */
#ifndef TAUEC_CLI_PLA_NETLINK_H
#define TAUEC_CLI_PLA_NETLINK_H

#include <linux/netlink.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CLI_NETLINK_BYTES 16384

/* Messages that are sent together. It starts zeroed, and the caller sees to it that they fit. */
typedef struct {
    size_t len;
    struct nlmsghdr *last;
    _Alignas(struct nlmsghdr) uint8_t bytes[CLI_NETLINK_BYTES];
} cli_netlink;

/* Starts a request. `header` is its family's own. */
void cli_netlink_begin(cli_netlink *out, unsigned type, unsigned flags, const void *header,
                       size_t len);

/* The same for netfilter, whose header is a protocol family and the number of a resource. */
void cli_netlink_begin_netfilter(cli_netlink *out, unsigned type, unsigned flags, uint8_t family,
                                 uint16_t resource);

/* Each adds an attribute to the last request. */
void cli_netlink_put(cli_netlink *out, unsigned type, const void *data, size_t len);
void cli_netlink_put_text(cli_netlink *out, unsigned type, const char *text);
void cli_netlink_put_be32(cli_netlink *out, unsigned type, uint32_t number);

/* Starts an attribute that holds those that are added until it is closed. */
struct nlattr *cli_netlink_open_nest(cli_netlink *out, unsigned type);
void cli_netlink_close_nest(cli_netlink *out, struct nlattr *nest);

/* Sends the requests, if there are any, and starts afresh. On failure it sets errno. */
bool cli_netlink_send(cli_netlink *out, int socket);

/* Sends the requests, and returns the first answer, which takes their place. If that is an error it
 * sets errno and returns NULL. */
const struct nlmsghdr *cli_netlink_ask(cli_netlink *buffer, int socket);

typedef struct {
    const uint8_t *data;
    size_t len;
} cli_netlink_value;

/* The attributes of a message, which follow its family's header. */
cli_netlink_value cli_netlink_attributes(const struct nlmsghdr *message, size_t header_len);

/* The value of the attribute of this type. It is empty if there is none. */
cli_netlink_value cli_netlink_find(cli_netlink_value attributes, unsigned type);

/* Copies `len` bytes from offset `at`. False, with nothing copied, if the value is too short. */
bool cli_netlink_get(void *out, size_t len, cli_netlink_value value, size_t at);

#endif
