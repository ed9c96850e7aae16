/* One NFQUEUE. The kernel drops whatever gets no verdict, also when the queue is full or closed. */
#ifndef TAUEC_CLI_PLA_QUEUE_H
#define TAUEC_CLI_PLA_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cli_queue cli_queue;

typedef struct {
    uint32_t id;
    const uint8_t *data;
    size_t len;
    uint32_t interface;   /* the index of the one on which it came in */
    bool local;           /* it is being delivered to this node */
    uint32_t lost_before; /* how many packets before it found the queue full */
} cli_queued;

/* Fails the command if it cannot. */
cli_queue *cli_queue_open(uint16_t number);
void cli_queue_close(cli_queue *queue);

/* The descriptor that is readable when packets wait. */
int cli_queue_fd(const cli_queue *queue);

/* Reads several packets with one system call. Otherwise it returns false and sets errno, to EAGAIN
 * if none waits. */
bool cli_queue_receive(cli_queue *queue);

/* Takes the next of those, if there is one. Its data lasts until more are read. */
bool cli_queue_next(cli_queue *queue, cli_queued *packet);

/* Verdicts may wait until they are flushed. The second function drops the packet with this ID and
 * all before it that have not been accepted. On failure each sets errno. */
bool cli_queue_accept(cli_queue *queue, uint32_t id);
bool cli_queue_drop_through(cli_queue *queue, uint32_t id);
bool cli_queue_flush(cli_queue *queue);

#endif
