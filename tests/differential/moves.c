#include "moves.h"

#include <stdio.h>

#define MOVE(function, weight)                                                                     \
    {                                                                                              \
#function, function, weight, false                                                         \
    }

/* One that a thread must not make while others use its keys and its providers. */
#define LONE_MOVE(function, weight)                                                                \
    {                                                                                              \
#function, function, weight, true                                                          \
    }

static const struct {
    const char *name;
    move *make;
    int weight;
    bool lone;
} moves[] = {
    MOVE(import_key, 30),
    MOVE(export_key, 8),
    MOVE(get_key_param, 40),
    LONE_MOVE(set_key_params, 20),
    MOVE(list_key_params, 1),
    MOVE(describe_key, 5),
    MOVE(dup_key, 8),
    MOVE(copy_key_parameters, 5),
    MOVE(compare_keys, 10),
    MOVE(free_key, 5),
    MOVE(encode_key, 12),
    MOVE(decode_key, 12),
    MOVE(reinit_ctx, 10),
    MOVE(set_ctx_params, 40),
    MOVE(get_ctx_param, 25),
    MOVE(list_ctx_params, 4),
    MOVE(dup_ctx, 12),
    MOVE(free_ctx, 4),
    MOVE(check_key, 15),
    MOVE(generate_key, 20),
    MOVE(sign_digest, 20),
    MOVE(verify_digest, 20),
#if HAVE_FIXED_HASH
    MOVE(update_message, 12),
    MOVE(sign_message, 15),
    MOVE(verify_message, 15),
#endif
    MOVE(init_md, 15),
    MOVE(update_md, 20),
    MOVE(sign_md, 20),
    MOVE(verify_md, 20),
    MOVE(set_md_params, 5),
    MOVE(get_md_param, 5),
    MOVE(set_md_signature_params, 10),
    MOVE(copy_md, 8),
    MOVE(free_md, 3),
    MOVE(set_peer, 10),
    MOVE(derive_secret, 35),
#if HAVE_KEM
    MOVE(encapsulate, 20),
    MOVE(decapsulate, 20),
#endif
    LONE_MOVE(start_threads, 1),
    LONE_MOVE(fork_child, 1),
    LONE_MOVE(reload_provider, 2),
};

_Static_assert(COUNT(moves) <= COUNT(totals->succeeded), "the tally has a count for each move");

static size_t draw_move(run *r)
{
    for (;;) {
        size_t i = below(r, COUNT(moves));

        if (below(r, 40) < moves[i].weight && !(moves[i].lone && r->shares_keys))
            return i;
    }
}

void play(run *r, int count)
{
    while (count-- > 0) {
        size_t i = draw_move(r);

        totals->succeeded[i] += moves[i].make(r);
        if (r->diverged) {
            remark(r, "frees everything");
            drop_all(r);
            r->diverged = false;
            r->armed = 0;
        }
    }
}

bool every_move_succeeded(void)
{
    bool all = true;

    for (size_t i = 0; i < COUNT(moves); i++) {
        if (totals->succeeded[i] == 0) {
            printf("FAILED: %s never succeeded\n", moves[i].name);
            all = false;
        }
    }
    return all;
}
