#include "lab/arguments.h"

#include "speed/harness/survey.h"

#include <string.h>

static int print_help(const bench_plan *plan)
{
    printf("Usage: %s [--seconds S] [--slices N] [--threads N] [--bytes N] [--provider]\n"
           "       [--json] [--quiet] [CURVE | OPERATION]...\n"
           "The options are those of `tauec speed`.\n\n",
           plan->program);
    bench_plan_list(plan, stdout);
    return BENCH_OK;
}

int lab_run(bench_plan *plan, int argc, char **argv)
{
    bool understood = true;

    for (int i = 1; i < argc && understood; i++) {
        const char *word = argv[i];

        if (strcmp(word, "--help") == 0 || strcmp(word, "--list") == 0)
            return print_help(plan);
        if (strcmp(word, "--json") == 0)
            plan->style = BENCH_JSON;
        else if (strcmp(word, "--provider") == 0)
            plan->provider = true;
        else if (strcmp(word, "--quiet") == 0)
            plan->quiet = true;
        else if (strncmp(word, "--", 2) == 0)
            understood = bench_plan_set(plan, word + 2, ++i < argc ? argv[i] : "");
        else
            understood = bench_plan_choose(plan, word);
    }
    return (int)(understood ? bench_survey(plan) : BENCH_CANNOT_RUN);
}
