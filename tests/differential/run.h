/* A run makes each call twice, first through stock and then through tauec, and compares the two. */
#ifndef TAUEC_TESTS_DIFFERENTIAL_RUN_H
#define TAUEC_TESTS_DIFFERENTIAL_RUN_H

#include <openssl/ec.h>
#include <stdatomic.h>

#include "support.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define SLOTS 4
#define LINE 4096

/* A process that takes longer has hung. */
#define PATIENCE_SECONDS 120

/* One side's objects, and what the last call did there. */
typedef struct {
    world *world;
    EVP_PKEY *key[SLOTS];
    EVP_PKEY_CTX *ctx[SLOTS];
    EVP_MD_CTX *md[SLOTS];

    int result;
    const char *reason; /* of the first queued error */
    char output[LINE];
    uint8_t *out; /* on the heap, so that AddressSanitizer sees an overrun */
    size_t out_len;
} side;

/* What a context has been told since its last init. */
typedef struct {
    int operation; /* an EVP_PKEY_OP_ value */
    size_t fed;    /* how much of the message */
    bool seeded;   /* with the input from which HPKE derives a key */
    bool copied;
    bool finished; /* by a final call, or a generation */
} history;

typedef struct {
    side stock, ours;
    history ctx[SLOTS], md[SLOTS];
    const EC_GROUP *group; /* of most keys */
    uint64_t random;
    const char *name;
    char call[LINE];
    uint64_t armed; /* a bit for each allowed difference whose earlier call has been made */
    bool diverged;  /* an allowed difference has left the sides in different states */
    bool reloaded;
    bool shares_keys; /* with other threads, so that it must not change them */
} run;

/* Counts that every process adds to. */
typedef struct {
    atomic_size_t calls, operations, allowed[64], succeeded[64];
} tally;

extern tally *totals;

/* Every call is written here before it is made. Threads and children share it. */
extern int log_file;

/* Logs an event, on which an allowed difference may depend. */
void remark(run *r, const char *event);

/* Runs the next statement for each side `s`, which sets s->result and may note outputs. It ends the
 * process if the sides then differ in a way that is not allowed. The arguments describe the call.
 */
#define ON_BOTH(r, ...) for (side *s = begin_call(r, __VA_ARGS__); s; s = next_side(r, s))

__attribute__((format(printf, 2, 3))) side *begin_call(run *r, const char *format, ...);
side *next_side(run *r, side *s);

/* Whether the last call succeeded on both sides. */
bool succeeded(const run *r);

side *other_side(run *r, const side *s);

/* These add to a text of LINE bytes. */
__attribute__((format(printf, 2, 3))) void append(char *line, const char *format, ...);
void append_hex(char *line, const void *data, size_t len);

/* Makes s->out a buffer of `room` bytes, or NULL for NO_BUFFER. */
#define NO_BUFFER (-1)
void offer_buffer(side *s, int room);

/* Notes the length that a call left in s->out_len, and the bytes if there is a buffer. */
void note_buffer(side *s);

/* Each frees that slot on both sides. */
void drop_key(run *r, int slot);
void drop_ctx(run *r, int slot);
void drop_md(run *r, int slot);

void drop_all(run *r);

#endif
