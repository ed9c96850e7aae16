/* The judge that compares traces. A case runs once as it is, and again in a forked process for each
 * other kind of secret. All must run the same instructions on the same addresses.
 *
 * Code may branch on what has been declassified, such as a signature. So each value that the first
 * run declassifies is written over the one that the others compute. Only the secrets then differ.
 */
#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../judge.h"
#include "api/key.h"
#include "protocol/declassify.h"
#include "protocol/scalar.h"
#include "tracer.h"

/* A trace shows only the branches that its secrets take, so two kinds are as unusual as can be. */
static enum {
    FIRST,
    RANDOM,
    LOW,  /* bytes of 0, and the keys 1, 2, 3 ... */
    HIGH, /* bytes of 0xff, and the keys n - 1, n - 2 ... */
    KINDS
} kind;

static uint64_t secret_state, public_state, keys_marked, instructions;

/* What the first run has declassified or shown to secrecy_is, end to end. */
#define VALUES_SIZE (1U << 20)
static uint8_t *values;
static size_t values_used;

/* SplitMix64. */
static void draw(uint64_t *state, uint8_t *out, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        uint64_t z = *state += 0x9e3779b97f4a7c15;

        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        out[i] = (uint8_t)((z ^ z >> 27) * 0x94d049bb133111eb >> 56);
    }
}

void exempt(bool on)
{
    tracer_send(on ? TRACE_PAUSE : TRACE_RESUME);
}

/* The marks do different things in different runs. Each is not inlined, so that the runs meet again
 * at the call that resumes the trace. */
TAUEC_NOINLINE void replace_bytes(void *data, size_t len)
{
    if (kind == RANDOM)
        draw(&secret_state, data, len);
    else if (kind != FIRST)
        memset(data, kind == LOW ? 0 : 0xff, len);
}

void mark_secret(void *data, size_t len)
{
    exempt(true);
    replace_bytes(data, len);
    exempt(false);
}

TAUEC_NOINLINE void replace_key(const tauec_seckey *key)
{
    const tauec_curve *curve = key->pub.curve;
    tauec_int d = {{++keys_marked}};

    if (kind == HIGH)
        tauec_mod_neg(&curve->order, &d, &d);
    for (bool found = kind != RANDOM; !found; found = tauec_scalar_in_range(curve, &d)) {
        uint8_t bytes[TAUEC_INT_BYTES];

        draw(&secret_state, bytes, curve->order_bytes);
        tauec_scalar_from_leftmost(curve, &d, bytes, curve->order_bytes);
    }
    if (kind != FIRST)
        memcpy(key->words, d.w, curve->order.words * sizeof *d.w);
}

void mark_secret_key(const tauec_seckey *key)
{
    exempt(true);
    replace_key(key);
    exempt(false);
}

/* What the first run had in the place of these bytes. */
TAUEC_NOINLINE const uint8_t *first_value(const void *data, size_t len)
{
    uint8_t *value = values + values_used;

    REQUIRE((values_used += len) <= VALUES_SIZE);
    return kind == FIRST ? memcpy(value, data, len) : value;
}

void mark_public(void *data, size_t len)
{
    exempt(true);
    memcpy(data, first_value(data, len), len);
    exempt(false);
}

void tauec_traced_declassify(void *data, size_t len)
{
    mark_public(data, len);
}

/* A short secret may be the same by chance, and an unusual one by design. */
TAUEC_NOINLINE bool compare_value(bool secret, const void *data, size_t len)
{
    const bool same = memcmp(data, first_value(data, len), len) == 0;

    return secret ? !same || kind != RANDOM || len < 8 : same;
}

bool secrecy_is(bool secret, const void *data, size_t len)
{
    exempt(true);

    const bool holds = compare_value(secret, data, len);

    exempt(false);
    return holds;
}

/* The linker sends the library's calls here, so that all runs see the same world. */
int __wrap_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength);
int __wrap_RAND_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength);
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);
pid_t __wrap_getpid(void);

int __wrap_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength)
{
    __wrap_RAND_bytes_ex(ctx, out, len, strength);
    mark_secret(out, len);
    return 1;
}

int __wrap_RAND_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength)
{
    (void)ctx, (void)strength;
    draw(&public_state, out, len);
    return 1;
}

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    (void)clock;
    *now = (struct timespec){0};
    return 0;
}

pid_t __wrap_getpid(void)
{
    return 1;
}

void judge_open(void)
{
    const char *seed = getenv("TAUEC_TEST_SEED");

    public_state = seed != NULL ? strtoull(seed, NULL, 10) : 1;
    values = mmap(NULL, VALUES_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(values != MAP_FAILED);
    tracer_open();
}

tauec_backends runnable(void)
{
    return tauec_backends_detect();
}

static void (*current_case)(const subject *);
static const subject *current_subject;

static void run_current(void)
{
    mark_secret_key(current_subject->key);
    if (current_subject->other != current_subject->key)
        mark_secret_key(current_subject->other);
    current_case(current_subject);
}

/* Forks a process for each other kind, and returns in each when it is its turn. _Fork runs no
 * handlers, which would tell the library that it is in a child. */
static void fork_kinds(pid_t children[KINDS], int turns[KINDS])
{
    for (kind = RANDOM; kind < KINDS; kind++) {
        int ends[2];
        char go;

        REQUIRE(pipe(ends) == 0 && (children[kind] = _Fork()) >= 0);
        close(ends[children[kind] == 0]);
        if (children[kind] == 0) {
            if (read(ends[0], &go, 1) != 1)
                _exit(EXIT_FAILURE);
            return;
        }
        turns[kind] = ends[1];
    }
    kind = FIRST;
}

/* Prints a place as addr2line takes it, which in a shared library is an offset. */
static void report(uintptr_t place)
{
    static const char *const names[KINDS] = {[RANDOM] = "random", [LOW] = "low", [HIGH] = "high"};
    Dl_info file;

    if (dladdr((void *)place, &file) && strstr(file.dli_fname, ".so") != NULL)
        printf(" %s secrets part at %s+%#" PRIxPTR ";", names[kind], file.dli_fname,
               place - (uintptr_t)file.dli_fbase);
    else
        printf(" %s secrets part at %#" PRIxPTR ";", names[kind], place);
}

bool leaks(void (*run)(const subject *), const subject *s)
{
    enum {
        DIFFERS = 10 /* an exit status that no failed check has */
    };
    pid_t children[KINDS] = {0};
    int turns[KINDS] = {0};
    bool differs = false;

    current_case = run;
    current_subject = s;
    values_used = keys_marked = 0;
    draw(&public_state, (uint8_t *)&secret_state, sizeof secret_state);
    fork_kinds(children, turns);

    const trace_result result =
        tracer_call(kind == FIRST ? TRACE_RECORD : TRACE_COMPARE, run_current);

    if (kind != FIRST) {
        if (result.differs)
            report((uintptr_t)result.place);
        _exit(result.differs ? DIFFERS : EXIT_SUCCESS);
    }
    REQUIRE(!result.differs && result.instructions > 0);
    instructions += result.instructions;
    for (int k = RANDOM; k < KINDS; k++) {
        int status = 0;

        REQUIRE(write(turns[k], "", 1) == 1 && waitpid(children[k], &status, 0) == children[k]);
        REQUIRE(WIFEXITED(status) && (status == 0 || WEXITSTATUS(status) == DIFFERS));
        differs |= status != 0;
        close(turns[k]);
    }
    return differs;
}

void judge_close(void)
{
    printf(", in %d traces of %" PRIu64 " million instructions\n", KINDS, instructions / 1000000);
}
