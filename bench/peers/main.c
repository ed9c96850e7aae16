/* tauec-peers: `tauec speed` with other libraries timed beside it. It is not installed. */
#include "lab/arguments.h"
#include "speed/operations/operations.h"
#include "peers/peers.h"

int main(int argc, char **argv)
{
    static const bench_operation *const tables[] = {bench_basic_operations, NULL};
    static const bench_peer *const peers[] = {INSTALLED_PEERS NULL};
    bench_plan plan;

    bench_plan_init(&plan, "tauec-peers", tables);
    for (; peers[plan.peer_count]; plan.peer_count++)
        plan.peers[plan.peer_count] = peers[plan.peer_count];
    return lab_run(&plan, argc, argv);
}
