/* Tasks that verify whole messages of IEEE 1609.2, under a root and one authority. The setup's
 * `detail` is a traffic_kind. */
#ifndef TAUEC_BENCH_IEEE1609_TRAFFIC_H
#define TAUEC_BENCH_IEEE1609_TRAFFIC_H

#include "speed/harness/task.h"

typedef struct {
    const char *name;
    bool implicit;
    unsigned senders;
    unsigned rounds; /* each sender has this many messages, and one of them has its certificate */
    unsigned burst;  /* it divides senders * rounds, and is at most BENCH_BATCH */
    unsigned capacity;
} traffic_kind;

bench_task traffic_task(const traffic_kind *kind);

#endif
