#include "speed/harness/libraries.h"

#include <limits.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/params.h>
#include <openssl/provider.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

BENCH_KEEPER(keep_libctx, OSSL_LIB_CTX, OSSL_LIB_CTX_free)
BENCH_KEEPER(keep_provider, OSSL_PROVIDER, OSSL_PROVIDER_unload)

static OSSL_LIB_CTX *open_default(bench_arena *arena)
{
    OSSL_LIB_CTX *libctx = keep_libctx(arena, OSSL_LIB_CTX_new());

    return libctx && keep_provider(arena, OSSL_PROVIDER_load(libctx, "default")) ? libctx : NULL;
}

/* Finds the provider that was installed or built with this program. */
static bool find_modules(char *folder, size_t size)
{
    static const char *const places[] = {BENCH_INSTALLED_MODULES, "../ossl-modules"};
    char program[PATH_MAX] = "";

    if (readlink("/proc/self/exe", program, sizeof program - 1) <= 0)
        return false;
    int parent = (int)(strrchr(program, '/') - program);

    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        int len = snprintf(folder, size, "%.*s/%s/tauec.so", parent, program, places[i]);

        if ((size_t)len < size && access(folder, R_OK) == 0) {
            *strrchr(folder, '/') = '\0';
            return true;
        }
    }
    return false;
}

/* Before OpenSSL 3.5 only a file can give a provider its settings, so this uses the environment. */
static OSSL_PROVIDER *load_tauec(OSSL_LIB_CTX *libctx, size_t budget)
{
    char size[24];

    snprintf(size, sizeof size, "%zu", budget);
    return setenv("TAUEC_KEY_TABLES", size, 1) == 0 ? OSSL_PROVIDER_load(libctx, "tauec") : NULL;
}

static bool open_accelerated(bench_accelerated *accelerated, bench_arena *arena,
                             const bench_plan *plan, bool keys_return)
{
    char found[PATH_MAX];
    const char *folder = plan->provider_path;
    OSSL_LIB_CTX *libctx = open_default(arena);

    if (!folder && find_modules(found, sizeof found))
        folder = found;
    if (libctx && (!folder || OSSL_PROVIDER_set_default_search_path(libctx, folder)))
        accelerated->provider =
            keep_provider(arena, load_tauec(libctx, bench_key_table_budget(keys_return)));
    if (!accelerated->provider || !EVP_set_default_properties(libctx, "?provider=tauec"))
        return bench_fail(plan, "cannot load tauec.so from %s; --provider-path names its folder",
                          folder ? folder : "OpenSSL's module folder");
    accelerated->libctx = libctx;
    return true;
}

static bool needs_provider(const bench_plan *plan)
{
    for (size_t c = 0; c < plan->curve_count; c++)
        for (size_t i = 0; i < plan->operation_count; i++)
            if (bench_plan_uses_provider(plan, plan->curves[c], plan->operations[i]))
                return true;
    return false;
}

bool bench_libraries_open(bench_libraries *libraries, bench_arena *arena, const bench_plan *plan)
{
    *libraries = (bench_libraries){.stock = open_default(arena)};
    if (!libraries->stock)
        return bench_fail(plan, "cannot load OpenSSL's default provider");
    return !needs_provider(plan) ||
           (open_accelerated(&libraries->for_new_keys, arena, plan, false) &&
            open_accelerated(&libraries->for_returning_keys, arena, plan, true));
}

bool bench_stock_has(const bench_libraries *libraries, const tauec_curve *curve)
{
    EC_GROUP *group = EC_GROUP_new_by_curve_name_ex(libraries->stock, NULL, tauec_curve_nid(curve));
    bool found = group != NULL;

    EC_GROUP_free(group);
    ERR_clear_error();
    return found;
}

uint64_t bench_provider_count(const bench_accelerated *accelerated)
{
    uint64_t count = 0;
    OSSL_PARAM params[] = {OSSL_PARAM_uint64("operations", &count), OSSL_PARAM_END};

    return OSSL_PROVIDER_get_params(accelerated->provider, params) ? count : 0;
}
