#include "commands/pla/hop/queue.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>

#include <libnetfilter_queue/libnetfilter_queue.h>
#include <linux/netfilter.h>

#include "commands/pla/live/service.h"
#include "io/report.h"

#define COPY_BYTES 0xffff
#define MESSAGE_BYTES (COPY_BYTES + 4096)

/* The socket's buffer is what bounds the backlog. Packets that overflow it leave gaps in the IDs,
 * and so can be counted; those beyond the queue's own length would not. */
#define SOCKET_BYTES (4 * 1024 * 1024)
#define QUEUE_LENGTH 65536

struct cli_queue {
    struct nfq_handle *library;
    struct nfq_q_handle *handle;
    cli_queued *wanted; /* where the callback puts its packet; NULL once it has */
    uint32_t last_id;
    _Alignas(struct nlmsghdr) char message[MESSAGE_BYTES];
};

static int on_packet(struct nfq_q_handle *handle, struct nfgenmsg *message, struct nfq_data *data,
                     void *state)
{
    const struct nfqnl_msg_packet_hdr *header = nfq_get_msg_packet_hdr(data);
    cli_queue *queue = state;
    unsigned char *payload = NULL;
    const int len = nfq_get_payload(data, &payload);

    (void)message;
    if (header == NULL)
        return -1;

    const uint32_t id = ntohl(header->packet_id), lost = id - queue->last_id - 1;

    queue->last_id = id;

    /* Packets can come while the queue is being opened or closed. */
    if (queue->wanted == NULL)
        return nfq_set_verdict(handle, id, NF_DROP, 0, NULL);
    *queue->wanted = (cli_queued){id, payload, len > 0 ? (size_t)len : 0,
                                  header->hook == NF_INET_LOCAL_IN, lost};
    queue->wanted = NULL;
    return 0;
}

cli_queue *cli_queue_open(uint16_t number)
{
    cli_queue *queue = cli_allocated(calloc(1, sizeof(*queue)));
    const int on = 1;
    char name[16];

    snprintf(name, sizeof(name), "queue %u", number);
    if ((queue->library = nfq_open()) == NULL)
        cli_pla_fail("open", name);
    nfnl_rcvbufsiz(nfq_nfnlh(queue->library), SOCKET_BYTES);
    setsockopt(cli_queue_fd(queue), SOL_NETLINK, NETLINK_NO_ENOBUFS, &on, sizeof(on));
    queue->handle = nfq_create_queue(queue->library, number, on_packet, queue);
    if (queue->handle == NULL && errno == EPERM)
        cli_fail("cannot take %s; run it as root, and on a queue that no other program has", name);
    if (queue->handle == NULL || nfq_set_queue_maxlen(queue->handle, QUEUE_LENGTH) < 0 ||
        nfq_set_mode(queue->handle, NFQNL_COPY_PACKET, COPY_BYTES) < 0)
        cli_pla_fail("set up", name);
    return queue;
}

void cli_queue_close(cli_queue *queue)
{
    /* A full socket loses the kernel's acknowledgement, so the library must not wait for it. */
    fcntl(cli_queue_fd(queue), F_SETFL, O_NONBLOCK);
    queue->wanted = NULL;
    nfq_destroy_queue(queue->handle);
    nfq_close(queue->library);
    free(queue);
}

int cli_queue_fd(const cli_queue *queue)
{
    return nfq_fd(queue->library);
}

bool cli_queue_next(cli_queue *queue, cli_queued *packet)
{
    for (queue->wanted = packet; queue->wanted != NULL;) {
        struct sockaddr_nl from = {0};
        socklen_t from_len = sizeof(from);
        const ssize_t len = recvfrom(cli_queue_fd(queue), queue->message, sizeof(queue->message),
                                     MSG_DONTWAIT, (struct sockaddr *)&from, &from_len);
        const struct nlmsghdr *header = (const struct nlmsghdr *)queue->message;

        if (len < 0)
            return false;

        /* The kernel reports an error for a verdict on packets that it dropped when their interface
         * went down. */
        if (from.nl_pid != 0 || header->nlmsg_type == NLMSG_ERROR)
            continue;

        /* A packet that was skipped would get the verdict of the next, so this has to be fatal. */
        nfq_handle_packet(queue->library, queue->message, (int)len);
        if (queue->wanted != NULL) {
            errno = EPROTO;
            return false;
        }
    }
    return true;
}

bool cli_queue_answer(cli_queue *queue, uint32_t id, bool accept)
{
    return nfq_set_verdict_batch(queue->handle, id, accept ? NF_ACCEPT : NF_DROP) >= 0;
}
