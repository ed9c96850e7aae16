/* What the commands do with --scheme ieee1609. */
#ifndef TAUEC_CLI_COMMANDS_IEEE1609_IEEE1609_H
#define TAUEC_CLI_COMMANDS_IEEE1609_IEEE1609_H

#include "commands/cert/bare.h"
#include "library.h"

/* The longest message fits even as spaced hex in UTF-16. */
#define CLI_IEEE1609_FILE_LIMIT ((size_t)8 * TAUEC_IEEE1609_MAX_MESSAGE_BYTES)

/* clang-format off */
#define CLI_OPTION_IEEE1609_SCHEME(what) \
    {"scheme", "NAME", "ieee1609: " what " a whole message of IEEE 1609.2", CLI_OPTIONAL}

#define CLI_OPTION_NESTED \
    {"nested", NULL, "ieee1609: the input is itself a message, raw or in hex", CLI_OPTIONAL}

#define CLI_OPTIONS_BUTTERFLY \
    {"butterfly", "I,J", "ieee1609: expand the key, which is a seed, for period I and index J", \
     CLI_OPTIONAL}, \
    {"expansion-key", "FILE", "ieee1609: the 16 bytes that --butterfly needs, raw or in hex", \
     CLI_OPTIONAL}

#define CLI_OPTIONS_IEEE1609_ISSUE \
    {"ca-cert", "CERT", "ieee1609: the authority's certificate; without it, make a root", \
     CLI_OPTIONAL}, \
    {"type", "TYPE", "ieee1609: implicit, or explicit (the default for a root and with --grant)", \
     CLI_OPTIONAL}, \
    {"name", "TEXT", "ieee1609: the holder's name", CLI_OPTIONAL}, \
    {"linkage", "I:HEX", "ieee1609: or a period and a linkage value of 9 bytes", CLI_OPTIONAL}, \
    {"psid", "N[:SSP]", "ieee1609: let the holder sign for this application", CLI_REPEATABLE}, \
    {"grant", "N[:RANGE]", "ieee1609: let the holder issue for this application, or for all", \
     CLI_REPEATABLE}, \
    {"chain-length", "MIN[-MAX]", \
     "ieee1609: how many certificates a chain may have below the holder's (default: any number)", \
     CLI_OPTIONAL}, \
    {"country", "N", "ieee1609: a country where it is valid, by UN M.49 code", CLI_REPEATABLE}, \
    {"encryption-key", "PUB", "ieee1609: a key to encrypt to the holder with", CLI_OPTIONAL}, \
    CLI_OPTIONS_BUTTERFLY

#define CLI_OPTIONS_IEEE1609_SIGN \
    CLI_OPTION_IEEE1609_SCHEME("write"), \
    {"psid", "N", "ieee1609: the application", CLI_OPTIONAL}, \
    {"signer", "HOW", "ieee1609: name the signer by certificate (default) or digest, or self", \
     CLI_OPTIONAL}, \
    {"at", "TIME", "ieee1609: the generation time, in UTC (default: now)", CLI_OPTIONAL}, \
    CLI_OPTION_NESTED

#define CLI_OPTIONS_IEEE1609_VERIFY \
    {"psid", "N", "ieee1609: refuse a message for any other application", CLI_OPTIONAL}, \
    {"at", "TIME", "ieee1609: the present time, in UTC (default: the clock's)", CLI_OPTIONAL}, \
    {"revoked", "ID", "ieee1609: a revoked certificate's HashedId8 or HashedId10", CLI_REPEATABLE}, \
    {"out", "FILE", "ieee1609: where to write the payload", CLI_OPTIONAL}, \
    CLI_OPTION_FORCE

#define CLI_OPTIONS_IEEE1609_ENCRYPT \
    CLI_OPTION_IEEE1609_SCHEME("write"), \
    {"cert", "CERT", "ieee1609: a recipient's certificate, which is not verified", CLI_REPEATABLE}, \
    CLI_OPTION_NESTED

#define CLI_OPTIONS_IEEE1609_DECRYPT \
    CLI_OPTION_IEEE1609_SCHEME("read"), \
    {"cert", "CERT", "ieee1609: your certificate, if the message is to that", CLI_OPTIONAL}, \
    CLI_OPTIONS_BUTTERFLY
/* clang-format on */

/* For a command whose only scheme is this one: whether it was chosen. If not, it fails if one of
 * `options`, which ends with NULL, was given. */
bool cli_ieee1609_chosen(const cli_args *args, const char *const *options);

/* For `verify` with a detached signature: fails if an option for whole messages was given. */
void cli_refuse_message_options(const cli_args *args);

/* Whole commands. */
void cli_ieee1609_issue(const cli_args *args);
void cli_ieee1609_sign(const cli_args *args);
void cli_ieee1609_verify(const cli_args *args);
void cli_ieee1609_encrypt(const cli_args *args);
void cli_ieee1609_decrypt(const cli_args *args);

/* The entries of the table of schemes. */
bool cli_is_ieee1609(const cli_bytes *bytes);
void cli_ieee1609_show(const cli_args *args, const cli_bare *file);
void cli_ieee1609_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve);
tauec_pubkey *cli_ieee1609_extract(const cli_args *args, bool *implicit);
tauec_seckey *cli_ieee1609_accept(const cli_args *args, cli_bytes *cert);
void cli_ieee1609_open(const cli_args *args, tauec_authority **authority, tauec_ecqv_cert **ecqv,
                       const cli_bare *file);

/* Whether the bytes start as a certificate or a message does, though they may be damaged. */
bool cli_resembles_ieee1609(const cli_bytes *bytes);

#endif
