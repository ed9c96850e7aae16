/* Moves that start threads, fork, and load and unload the provider. */
#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "moves.h"

#define MOVES_APART 20

static void *play_and_free(void *r)
{
    play(r, MOVES_APART);
    drop_all(r);
    return NULL;
}

static void share_keys(side *to, const side *from)
{
    to->world = from->world;
    for (int slot = 0; slot < SLOTS; slot++)
        if (from->key[slot] && EVP_PKEY_up_ref(from->key[slot]))
            to->key[slot] = from->key[slot];
}

bool start_threads(run *r)
{
    static const char *const names[] = {"thread 1", "thread 2", "thread 3"};
    pthread_t threads[COUNT(names)];
    run runs[COUNT(names)];

    for (size_t i = 0; i < COUNT(names); i++) {
        runs[i] = (run){.group = r->group, .random = draw(r), .name = names[i], .armed = r->armed};
        runs[i].shares_keys = true;
        share_keys(&runs[i].stock, &r->stock);
        share_keys(&runs[i].ours, &r->ours);
        if (pthread_create(&threads[i], NULL, play_and_free, &runs[i]) != 0)
            abort();
    }
    for (size_t i = 0; i < COUNT(names); i++)
        pthread_join(threads[i], NULL);
    return true;
}

/* The child goes on with all of its parent's objects. */
bool fork_child(run *r)
{
    uint64_t seed = draw(r);
    pid_t child = fork();
    int status;

    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        r->random = seed;
        r->name = "child";
        play_and_free(r);
        _exit(EXIT_SUCCESS);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        _exit(EXIT_FAILURE);
    remark(r, "the child has ended");
    return true;
}

static bool reload(world *w, int which, bool overlap)
{
    OSSL_PROVIDER *old = w->providers[which];
    bool ok = overlap || OSSL_PROVIDER_unload(old);

    w->providers[which] = which ? load_tauec(w->libctx) : OSSL_PROVIDER_load(w->libctx, "default");
    return ok && w->providers[which] && (!overlap || OSSL_PROVIDER_unload(old));
}

/* Each side reloads the provider of its keys, which outlive the handle that the program had. */
bool reload_provider(run *r)
{
    bool overlap = one_in(r, 2), both = one_in(r, 2);

    ON_BOTH (r, "OSSL_PROVIDER_%s%s", overlap ? "load, then unload" : "unload, then load",
             both ? ", also of the default provider" : "") {
        s->result = (s == &r->ours && !both) || reload(s->world, 0, overlap);
        s->result &= s == &r->stock || reload(s->world, 1, overlap);
    }
    r->reloaded = true;
    return succeeded(r);
}
