#include "speed/harness/arena.h"

#include <stdlib.h>

struct bench_kept {
    struct bench_kept *previous;
    void *object;
    void (*release)(void *object);
};

void *bench_keep(bench_arena *arena, void *object, void (*release)(void *object))
{
    if (!object)
        return NULL;

    struct bench_kept *kept = malloc(sizeof *kept);
    if (!kept) {
        release(object);
        return NULL;
    }
    *kept = (struct bench_kept){arena->last, object, release};
    arena->last = kept;
    return object;
}

void *bench_alloc(bench_arena *arena, size_t size)
{
    return bench_keep(arena, calloc(1, size ? size : 1), free);
}

void bench_arena_clear(bench_arena *arena)
{
    while (arena->last) {
        struct bench_kept *kept = arena->last;

        arena->last = kept->previous;
        kept->release(kept->object);
        free(kept);
    }
}
