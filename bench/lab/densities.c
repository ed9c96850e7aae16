/* A recoding's density is the share of its positions at which the main loop adds a point. */
#include "curve/recode.h"
#include "lab/lab.h"
#include "speed/output/json_writer.h"

#include <openssl/rand.h>
#include <stdio.h>
#include <tauec/curve.h>

#define TRIALS 2000

typedef struct {
    size_t used, positions;
} tally;

typedef bool columns[TAUEC_MAX_LENGTH];

static void mark(columns used, const tauec_digit *digits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        used[digits[i].position] = true;
}

/* Skips the top 8 positions: some scalars have ended there, which would lower the density. */
static void count(tally *t, const columns used, const tauec_curve *c)
{
    for (size_t i = 0; i + 8 < c->order.bits; i++, t->positions++)
        t->used += used[i];
}

static bool trial(tally *separate, tally *joint, const tauec_curve *c, size_t terms)
{
    tauec_int scalars[TAUEC_MAX_TERMS];
    const tauec_int *const pointers[] = {&scalars[0], &scalars[1], &scalars[2]};
    tauec_digit digits[TAUEC_MAX_LENGTH];
    columns by_nafs = {false}, by_joint = {false};

    if (RAND_bytes((uint8_t *)scalars, sizeof scalars) != 1)
        return false;
    for (size_t i = 0; i < terms; i++) {
        tauec_mod_reduce(&c->order, &scalars[i], &scalars[i]);
        mark(by_nafs, digits, tauec_recode_tau_naf_vartime(c, digits, &scalars[i], 2));
    }
    mark(by_joint, digits, tauec_recode_joint_vartime(c, digits, pointers, terms));
    count(separate, by_nafs, c);
    count(joint, by_joint, c);
    return true;
}

bool lab_print_densities(void)
{
    static const char *const curves[] = {"sect163k1", "sect283k1", "sect571k1"};
    json_writer json = {.stream = stdout};

    json_open(&json, NULL, '[');
    for (size_t i = 0; i < sizeof curves / sizeof curves[0]; i++) {
        for (size_t terms = 2; terms <= TAUEC_MAX_TERMS; terms++) {
            tally separate = {0}, joint = {0};

            for (unsigned n = 0; n < TRIALS; n++)
                if (!trial(&separate, &joint, tauec_curve_find(curves[i]), terms))
                    return false;
            json_break(&json, "");
            json_open(&json, NULL, '{');
            json_string(&json, "curve", curves[i]);
            json_integer(&json, "terms", terms);
            json_integer(&json, "trials", TRIALS);
            json_real(&json, "separate", (double)separate.used / (double)separate.positions);
            json_real(&json, "joint", (double)joint.used / (double)joint.positions);
            json_close(&json, '}');
        }
    }
    json_close(&json, ']');
    json_end(&json);
    return !ferror(stdout);
}
