/* The options and files of signing and verifying. */
#ifndef TAUEC_CLI_KEYS_SIGNATURE_H
#define TAUEC_CLI_KEYS_SIGNATURE_H

#include "io/input.h"
#include "library.h"

/* clang-format off */
#define CLI_OPTIONS_SIGNATURE \
    {"hash", "NAME", "the hash, by its name in OpenSSL (default: SHA256)", CLI_OPTIONAL}, \
    {"prehashed", NULL, "the input is the message's digest under --hash, in raw bytes", \
     CLI_OPTIONAL}, \
    {"format", "FORMAT", "the signature: der (default), or raw for r||s", CLI_OPTIONAL}, \
    CLI_OPTION_ENCODING("the signature's file")
/* clang-format on */

/* The library's flag for --format. */
static inline unsigned cli_arg_signature_format(const cli_args *args)
{
    static const char *const formats[] = {"der", "raw", NULL};

    return cli_arg_choice(args, "format", formats) == 1 ? TAUEC_SIG_RAW : 0;
}

#define CLI_CANNOT_SIGN "cannot sign"
#define CLI_CANNOT_VERIFY "cannot verify"

/* These give a stream the whole input, and close that. */
void cli_feed_signer(tauec_signer *signer, cli_input *in);
void cli_feed_verifier(tauec_verifier *verifier, cli_input *in);

/* Reads a file that must have exactly the length of --hash. The caller frees the result. */
cli_bytes cli_read_digest(const cli_args *args, const char *path);

typedef struct {
    const char *name; /* what messages call the file */
    const tauec_curve *curve;
    unsigned flags;
    bool was_decoded;
    cli_bytes bytes;
} cli_signature;

/* Reads a signature as --format and --encoding say. A raw one on secp256k1 may end in a recovery
 * id, which is dropped. */
cli_signature cli_read_signature(const cli_args *args, const char *path, const tauec_curve *curve);

/* Frees the signature if the library's verdict is TAUEC_OK. Otherwise refuses it with the cause. */
void cli_check_signature(cli_signature *signature, tauec_status verdict);

#endif
