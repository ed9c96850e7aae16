#include "commands/pla/hop/queue.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>

#include <libnetfilter_queue/libnetfilter_queue.h>
#include <linux/netfilter.h>

#include "commands/pla/live/netlink.h"
#include "commands/pla/live/service.h"
#include "io/report.h"

#define COPY_BYTES 0xffff
#define MESSAGE_BYTES (COPY_BYTES + 4097) /* a multiple of 4 */
#define MESSAGES_PER_READ 32

/* More than one verdict takes. */
#define VERDICT_BYTES 64

/* The socket's buffer is what bounds the packets that wait to be read. Packets that overflow it
 * leave gaps in the IDs, and so can be counted; those beyond the queue's own length would not. */
#define SOCKET_BYTES (4 * 1024 * 1024)
#define QUEUE_LENGTH 65536

struct cli_queue {
    struct nfq_handle *library;
    struct nfq_q_handle *handle;
    cli_queued *wanted; /* where the callback puts its packet; NULL once it has */
    uint16_t number;
    uint32_t last_id;
    cli_netlink verdicts;

    size_t received, taken; /* of the messages */
    struct mmsghdr headers[MESSAGES_PER_READ];
    struct sockaddr_nl senders[MESSAGES_PER_READ];
    struct iovec places[MESSAGES_PER_READ];
    _Alignas(struct nlmsghdr) char messages[MESSAGES_PER_READ][MESSAGE_BYTES];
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
    *queue->wanted = (cli_queued){id,
                                  payload,
                                  len > 0 ? (size_t)len : 0,
                                  nfq_get_indev(data),
                                  header->hook == NF_INET_LOCAL_IN,
                                  lost};
    queue->wanted = NULL;
    return 0;
}

cli_queue *cli_queue_open(uint16_t number)
{
    cli_queue *queue = cli_allocated(calloc(1, sizeof(*queue)));
    const int on = 1;
    char name[16];

    for (size_t i = 0; i < MESSAGES_PER_READ; i++) {
        queue->places[i] = (struct iovec){queue->messages[i], MESSAGE_BYTES};
        queue->headers[i].msg_hdr = (struct msghdr){.msg_name = &queue->senders[i],
                                                    .msg_namelen = sizeof(queue->senders[i]),
                                                    .msg_iov = &queue->places[i],
                                                    .msg_iovlen = 1};
    }
    queue->number = number;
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

bool cli_queue_receive(cli_queue *queue)
{
    const int count =
        recvmmsg(cli_queue_fd(queue), queue->headers, MESSAGES_PER_READ, MSG_DONTWAIT, NULL);

    queue->taken = 0;
    queue->received = count > 0 ? (size_t)count : 0;
    return count > 0;
}

bool cli_queue_next(cli_queue *queue, cli_queued *packet)
{
    for (queue->wanted = packet; queue->wanted != NULL && queue->taken < queue->received;) {
        const size_t i = queue->taken++;
        const struct nlmsghdr *header = (const struct nlmsghdr *)queue->messages[i];

        /* The kernel reports an error for a verdict that finds no packet, as when it has dropped
         * those of an interface that went down. */
        if (queue->senders[i].nl_pid == 0 && header->nlmsg_type != NLMSG_ERROR)
            nfq_handle_packet(queue->library, queue->messages[i], (int)queue->headers[i].msg_len);
    }
    return queue->wanted == NULL;
}

bool cli_queue_flush(cli_queue *queue)
{
    return cli_netlink_send(&queue->verdicts, cli_queue_fd(queue));
}

/* The library sends each verdict with a system call of its own, so they are written here. */
static bool add_verdict(cli_queue *queue, unsigned type, uint32_t verdict, uint32_t id)
{
    const struct nfqnl_msg_verdict_hdr header = {htonl(verdict), htonl(id)};

    cli_netlink_begin_netfilter(&queue->verdicts, NFNL_SUBSYS_QUEUE << 8 | type, 0, AF_UNSPEC,
                                queue->number);
    cli_netlink_put(&queue->verdicts, NFQA_VERDICT_HDR, &header, sizeof(header));
    return queue->verdicts.len + VERDICT_BYTES <= CLI_NETLINK_BYTES || cli_queue_flush(queue);
}

bool cli_queue_accept(cli_queue *queue, uint32_t id)
{
    return add_verdict(queue, NFQNL_MSG_VERDICT, NF_ACCEPT, id);
}

bool cli_queue_drop_through(cli_queue *queue, uint32_t id)
{
    return add_verdict(queue, NFQNL_MSG_VERDICT_BATCH, NF_DROP, id);
}
