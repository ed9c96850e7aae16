/* Parsing the operands of the command line: curves, operations and their groups. */
#include "speed/harness/plan.h"

#include <string.h>
#include <strings.h>

#define LINE_WIDTH 80

static void add_curve(bench_plan *plan, const tauec_curve *curve)
{
    for (size_t i = 0; i < plan->curve_count; i++)
        if (plan->curves[i] == curve)
            return;
    plan->curves[plan->curve_count++] = curve;
}

static void add_operation(bench_plan *plan, const bench_operation *operation)
{
    for (size_t i = 0; i < plan->operation_count; i++)
        if (plan->operations[i] == operation)
            return;
    plan->operations[plan->operation_count++] = operation;
}

static bool same_word(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

static bool choose_curves(bench_plan *plan, const char *word)
{
    const tauec_curve *named = tauec_curve_find(word);
    bool found = false;

    for (size_t i = 0; i < tauec_curve_count(); i++) {
        const tauec_curve *curve = tauec_curve_at(i);
        bool binary = tauec_curve_field_type(curve) == TAUEC_FIELD_BINARY;

        if (curve == named || same_word(word, binary ? "binary" : "prime") ||
            (same_word(word, "koblitz") && tauec_curve_is_koblitz(curve))) {
            add_curve(plan, curve);
            found = true;
        }
    }
    return found;
}

static bool choose_operations(bench_plan *plan, const char *word)
{
    bool found = false;

    for (const bench_operation *const *table = plan->tables; *table; table++) {
        for (const bench_operation *row = *table; row->name; row++) {
            if (same_word(word, row->name) || same_word(word, row->group) ||
                same_word(word, "all")) {
                add_operation(plan, row);
                found = true;
            }
        }
    }
    return found;
}

/* `openssl speed` joins the two, as in ecdsak163 and ecdhp256. */
static bool choose_joined(bench_plan *plan, const char *word, const char *operation)
{
    size_t len = strlen(operation);

    return strncasecmp(word, operation, len) == 0 && choose_curves(plan, word + len) &&
           choose_operations(plan, operation);
}

static void print_wrapped(const char *word, size_t *column)
{
    if (*column + 1 + strlen(word) > LINE_WIDTH) {
        fputs("\n ", stderr);
        *column = 1;
    }
    *column += (size_t)fprintf(stderr, " %s", word);
}

static void print_valid_words(const bench_plan *plan)
{
    size_t column = LINE_WIDTH;

    fputs("The curves, which 'binary', 'koblitz' and 'prime' select by kind:", stderr);
    for (size_t i = 0; i < tauec_curve_count(); i++)
        print_wrapped(tauec_curve_name(tauec_curve_at(i)), &column);

    fputs("\nThe operations, which --list describes and 'all' selects:", stderr);
    column = LINE_WIDTH;
    for (const bench_operation *const *table = plan->tables; *table; table++)
        for (const bench_operation *row = *table; row->name; row++)
            print_wrapped(row->name, &column);
    fputc('\n', stderr);
}

bool bench_plan_choose(bench_plan *plan, const char *word)
{
    if (choose_operations(plan, word) || choose_curves(plan, word) ||
        choose_joined(plan, word, "ecdsa") || choose_joined(plan, word, "ecdh"))
        return true;

    const char *near = tauec_curve_suggest(word);
    if (near)
        bench_fail(plan, "'%s' is no curve or operation; did you mean %s?", word, near);
    else
        bench_fail(plan, "'%s' is no curve or operation", word);
    print_valid_words(plan);
    return false;
}

void bench_plan_list(const bench_plan *plan, FILE *out)
{
    static const char layout[] = "%c %-20s  %-8s  %s\n";

    fprintf(out, layout, ' ', "operation", "group", "what one operation is (* timed by default)");
    for (const bench_operation *const *table = plan->tables; *table; table++)
        for (const bench_operation *row = *table; row->name; row++)
            fprintf(out, layout, row->by_default ? '*' : ' ', row->name, row->group, row->summary);
}
