/* Descriptions of the machine, the curves and the interfaces, for the reports. */
#include "speed/output/output.h"

#include <openssl/crypto.h>
#include <string.h>
#include <sys/utsname.h>

#ifdef __clang__
#define COMPILER "clang " __clang_version__
#else
#define COMPILER "gcc " __VERSION__
#endif

/* Copies the value of the first line of /proc/cpuinfo that has this key, if any has. */
static void read_cpuinfo(char *value, size_t size, const char *key)
{
    FILE *file = fopen("/proc/cpuinfo", "r");
    size_t key_len = strlen(key);
    char line[256];

    if (!file)
        return;
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, key, key_len) != 0)
            continue;

        const char *rest = line + key_len + strspn(line + key_len, " \t");
        if (*rest == ':') {
            rest += strspn(rest, ": ");
            snprintf(value, size, "%.*s", (int)strcspn(rest, "\n"), rest);
            break;
        }
    }
    fclose(file);
}

bench_machine bench_this_machine(void)
{
    bench_machine machine = {.compiler = COMPILER, .openssl = OpenSSL_version(OPENSSL_VERSION)};
    char name[64] = "", family[8] = "", model[8] = "";
    struct utsname system;

    if (uname(&system) == 0)
        snprintf(name, sizeof name, "%.32s", system.machine);
    read_cpuinfo(name, sizeof name, "model name");

    /* Virtual machines often give a vague name, but the true family and model. */
    read_cpuinfo(family, sizeof family, "cpu family");
    read_cpuinfo(model, sizeof model, "model");
    if (*family && *model)
        snprintf(machine.cpu, sizeof machine.cpu, "%s (family %s, model %s)", name, family, model);
    else
        snprintf(machine.cpu, sizeof machine.cpu, "%s", name);
    return machine;
}

const char *bench_standing(const tauec_curve *curve)
{
    tauec_standing standing = tauec_curve_standing(curve);

    if (standing == TAUEC_STANDING_WEAK)
        return "weak";
    return standing == TAUEC_STANDING_LEGACY ? "legacy" : "current";
}

const char *bench_family(const tauec_curve *curve)
{
    if (tauec_curve_field_type(curve) == TAUEC_FIELD_PRIME)
        return "prime";
    return tauec_curve_is_koblitz(curve) ? "koblitz" : "binary";
}

const char *bench_interface(const bench_result *result)
{
    return result->provider ? "provider" : "library";
}
