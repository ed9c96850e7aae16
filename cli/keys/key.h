/* Reading keys in whatever form people hold them, and writing them. */
#ifndef TAUEC_CLI_KEYS_KEY_H
#define TAUEC_CLI_KEYS_KEY_H

#include "io/input.h"
#include "io/output.h"
#include "library.h"

/* clang-format off */
#define CLI_PASS_SOURCES "pass:TEXT, env:NAME, file:PATH, fd:NUMBER, stdin or prompt"

/* For every command that reads a key. */
#define CLI_OPTIONS_READ_KEY \
    {"curve", "NAME", "the curve of a key that is a bare scalar or point", CLI_OPTIONAL}, \
    {"kid", "ID", "the key to take from a set of JWKs", CLI_OPTIONAL}, \
    {"passin", "SOURCE", "an encrypted key's pass phrase: " CLI_PASS_SOURCES " (default)", \
     CLI_OPTIONAL}

/* For every command that writes a private key. */
#define CLI_OPTION_PASSOUT \
    {"passout", "SOURCE", "encrypt the private key with a pass phrase: " CLI_PASS_SOURCES, \
     CLI_OPTIONAL}
/* clang-format on */

/* These read the file at `path`, using --curve, --kid and --passin, or fail with the cause. A
 * private key or an X.509 certificate will do as a public key. The caller frees the result. */
tauec_seckey *cli_read_seckey(const cli_args *args, const char *path);
tauec_pubkey *cli_read_pubkey(const cli_args *args, const char *path);
tauec_authority *cli_read_authority(const cli_args *args, const char *path);

/* The same, where a key that does not name its curve is on `assumed` unless --curve says otherwise.
 * It may be NULL. */
tauec_seckey *cli_read_seckey_on(const cli_args *args, const char *path,
                                 const tauec_curve *assumed);
tauec_pubkey *cli_read_pubkey_on(const cli_args *args, const char *path,
                                 const tauec_curve *assumed);
tauec_authority *cli_read_authority_on(const cli_args *args, const char *path,
                                       const tauec_curve *assumed);

/* The key of an authority, from contents that have been read from `path` already. It frees them. */
tauec_pubkey *cli_parse_authority_key(const cli_args *args, cli_bytes contents, const char *path);

/* Writes PKCS#8 in PEM, encrypted if --passout was given. */
void cli_write_seckey(cli_output *output, const cli_args *args, const tauec_seckey *key);

/* Writes SubjectPublicKeyInfo. */
void cli_write_pubkey(cli_output *output, const tauec_pubkey *key, tauec_point_form form,
                      tauec_encoding encoding);

/* Writes a JWK on one line, with --kid if that was given. `private` is NULL for a public one. */
void cli_write_jwk(cli_output *output, const cli_args *args, const tauec_pubkey *public,
                   const tauec_seckey *private);

#endif
