/* Holds everything that one measurement allocates, so that no task needs clean-up code. */
#ifndef TAUEC_BENCH_SPEED_HARNESS_ARENA_H
#define TAUEC_BENCH_SPEED_HARNESS_ARENA_H

#include <stddef.h>

/* Zero it to begin. */
typedef struct {
    struct bench_kept *last;
} bench_arena;

/* Takes over `object` and returns it. Returns NULL if it is NULL or, having released it, if memory
 * runs out. */
void *bench_keep(bench_arena *arena, void *object, void (*release)(void *object));

/* Zeroed memory, or NULL. */
void *bench_alloc(bench_arena *arena, size_t size);

/* Releases everything, the newest first. The arena can then be used again. */
void bench_arena_clear(bench_arena *arena);

/* Defines `type *name(bench_arena *, type *)`: bench_keep for the objects that `release` frees. */
#define BENCH_KEEPER(name, type, release)                                                          \
    static inline void name##_release(void *object)                                                \
    {                                                                                              \
        release((type *)object);                                                                   \
    }                                                                                              \
    static inline type *name(bench_arena *arena, type *object) /* NOLINT: `type` is a type */      \
    {                                                                                              \
        return (type *)bench_keep(arena, object, name##_release);                                  \
    }

#endif
