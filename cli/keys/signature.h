/* The options that signing and verifying share. */
#ifndef TAUEC_CLI_KEYS_SIGNATURE_H
#define TAUEC_CLI_KEYS_SIGNATURE_H

#include "io/encoding.h"
#include "library.h"

/* clang-format off */
#define CLI_OPTIONS_SIGNATURE \
    {"hash", "NAME", "the hash, by its name in OpenSSL (default: SHA256)", CLI_OPTIONAL}, \
    {"format", "FORMAT", "the signature: der (default), or raw for r||s", CLI_OPTIONAL}, \
    CLI_OPTION_ENCODING("the signature's file")
/* clang-format on */

/* The library's flag for --format. */
static inline unsigned cli_arg_signature_format(const cli_args *args)
{
    static const char *const formats[] = {"der", "raw", NULL};

    return cli_arg_choice(args, "format", formats) == 1 ? TAUEC_SIG_RAW : 0;
}

#endif
