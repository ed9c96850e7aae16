/* tauec-lab: `tauec speed` with the textbook schemes and RSA added, and three tables of facts.
 * bench/run drives it. It is not installed.
 *
 *     tauec-lab [OPTION]... [CURVE | OPERATION]...
 *     tauec-lab parameters | densities | key-costs CURVE */
#include "lab/arguments.h"
#include "lab/lab.h"
#include "speed/operations/operations.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    static const bench_operation *const tables[] = {
        BENCH_TABLES, lab_textbook_operations, lab_rsa_operations, lab_anomaly_operations, NULL};
    bench_plan plan;

    if (argc == 2 && strcmp(argv[1], "parameters") == 0)
        return lab_print_parameters() ? EXIT_SUCCESS : EXIT_FAILURE;
    if (argc == 2 && strcmp(argv[1], "densities") == 0)
        return lab_print_densities() ? EXIT_SUCCESS : EXIT_FAILURE;
    if (argc == 3 && strcmp(argv[1], "key-costs") == 0)
        return lab_print_key_costs(argv[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
    bench_plan_init(&plan, "tauec-lab", tables);
    return lab_run(&plan, argc, argv);
}
