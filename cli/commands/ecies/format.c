/* From the command's options to the library's. */
#include <string.h>

#include <openssl/provider.h>

#include "commands/ecies/ecies.h"
#include "io/report.h"

#define MAX_CHOICES 32

/* The providers stay loaded until exit, and the default provider remains available. */
static void load_providers(const cli_args *args)
{
    const char *name;

    for (size_t i = 0; (name = cli_arg_at(args, "provider", i)) != NULL; i++) {
        if (OSSL_PROVIDER_try_load(NULL, name, 1) == NULL)
            cli_fail("cannot load the OpenSSL provider '%s'; check its name and OPENSSL_MODULES",
                     name);
    }
}

static const char *hint_for(tauec_status status, const char *name)
{
    switch (status) {
    case TAUEC_ERR_HASH_UNAVAILABLE:
    case TAUEC_ERR_CIPHER_UNAVAILABLE:
        return "; some old algorithms need --provider legacy";
    case TAUEC_ERR_MALLEABLE:
        return "; if the other side leaves no choice, add --allow-malleable yes";
    case TAUEC_ERR_OPTION_MISSING:
        return strcmp(name, "kdf") == 0 ? "; these keys are longer than the profile's one digest"
                                        : "";
    case TAUEC_ERR_OPTION_UNUSED:
        if (strcmp(name, "kdf-info") == 0)
            return "; leave it out, or name a --kdf";
        return strcmp(name, "iv") == 0 ? "; leave it out, or add --iv-source given"
                                       : "; leave it out";
    case TAUEC_ERR_OPTION_VALUE:
        if (strcmp(name, "prefix") == 0)
            return "; it may have at most 64 bytes";
        return strcmp(name, "iv") == 0 ? "; its length must be the cipher's" : "; see --help";
    default:
        return "";
    }
}

static void check_option(const cli_args *args, tauec_status status, const char *name)
{
    if (status == TAUEC_OK)
        return;

    /* The message omits a value in bytes, because it may be a shared secret. */
    const char *value = tauec_ecies_option_takes_bytes(name) ? NULL : cli_arg(args, name);
    cli_fail("--%s%s%s: %s%s", name, value != NULL ? " " : "", value != NULL ? value : "",
             tauec_status_string(status), hint_for(status, name));
}

/* If the option has a fixed set of values and was given another, fails and lists them. */
static void check_choice(const cli_args *args, const char *name)
{
    const char *choices[MAX_CHOICES + 1] = {0};

    for (size_t i = 0; i < MAX_CHOICES; i++)
        choices[i] = tauec_ecies_option_choice(name, i);
    if (choices[0] != NULL)
        cli_arg_choice(args, name, choices);
}

static void set_option(tauec_ecies *ecies, const cli_args *args, const char *name)
{
    if (tauec_ecies_option_takes_bytes(name)) {
        cli_bytes bytes = cli_arg_hex(args, name);

        check_option(args, tauec_ecies_set_bytes(ecies, name, bytes.data, bytes.len), name);
        cli_bytes_free(&bytes);
    } else {
        check_choice(args, name);
        check_option(args, tauec_ecies_set(ecies, name, cli_arg(args, name)), name);
    }
}

tauec_ecies *cli_arg_ecies(const cli_args *args)
{
    tauec_ctx *ctx = cli_ctx();
    tauec_ecies *ecies;
    const char *name;

    load_providers(args);
    cli_check(tauec_ecies_new(ctx, &ecies), "cannot start");
    for (size_t i = 0; (name = tauec_ecies_option_name(i)) != NULL; i++) {
        if (cli_has(args, name))
            set_option(ecies, args, name);
    }

    tauec_status status = tauec_ecies_check(ecies, &name);
    check_option(args, status, name);
    return ecies;
}
