/* The kinds of implicit certificate: ICNR, and the layouts of ECQV. */
#ifndef TAUEC_CLI_CERT_SCHEME_H
#define TAUEC_CLI_CERT_SCHEME_H

#include "commands/cert/bare.h"
#include "library.h"

/* clang-format off */
#define CLI_OPTION_SCHEME \
    {"scheme", "NAME", "the kind of certificate: icnr (default), ecqv, ieee1609 or zigbee", \
     CLI_OPTIONAL}
/* clang-format on */

/* Each function fails the command on input that it cannot use. */
typedef struct {
    const char *name;
    const char *const *options; /* its scheme-specific options, and then NULL */

    /* The rest is for ECQV. ICNR has its own protocol and files, in keys/icnr.h. */
    bool ecqv;

    /* Parses a certificate, and refuses one that the options rule out. */
    tauec_status (*read)(const cli_args *args, tauec_ecqv_cert **cert, const tauec_curve *curve,
                         const cli_bare *file);

    /* Returns the response: the certificate that the options describe, and then r. */
    cli_bytes (*issue)(const cli_args *args, const tauec_seckey *key, const tauec_pubkey *request);

    /* A scheme with chains of certificates has these in the place of `read` and `issue`, and takes
     * --ca more than once. `accept` gives the certificate's bytes, and returns its private key. */
    void (*open)(const cli_args *args, tauec_authority **authority, tauec_ecqv_cert **cert,
                 const cli_bare *file);
    void (*issue_in_chain)(const cli_args *args);
    tauec_seckey *(*accept)(const cli_args *args, cli_bytes *cert);
    tauec_pubkey *(*extract)(const cli_args *args, bool *implicit);
    void (*verify_message)(const cli_args *args);

    void (*show)(const cli_args *args, const cli_bare *file);
    void (*print_holder)(const char *lead, const cli_bare *file, const tauec_curve *curve);

    /* Whether the bytes look like this layout. NULL if they cannot tell; `cert show` then needs
     * --curve. */
    bool (*recognises)(const cli_bytes *bytes);

    /* Only for a scheme with fixed curves: its own name for a curve, the curve of a request, and
     * that of a certificate or response. */
    const tauec_curve *(*own_curve)(const tauec_curve *curve);
    const tauec_curve *(*curve_of_request)(const cli_bare *file);
    const tauec_curve *(*curve_of_cert)(const cli_bare *file, bool response);

    /* Optional: refuses a certificate whose key may not sign. */
    void (*check_signer)(const cli_bare *file);

    /* Optional: more options to check when a response does not match its request. */
    const char *mismatch_hint;
} cli_scheme;

/* The scheme that --scheme names. Fails if an option was given that it has no use for. */
const cli_scheme *cli_arg_scheme(const cli_args *args);

/* The scheme of this name, which must exist. */
const cli_scheme *cli_scheme_named(const char *name);

/* For `cert show` without --scheme: the layout that --curve or the bytes imply, or NULL. */
const cli_scheme *cli_guess_scheme(const cli_args *args, const cli_bytes *bytes);

/* The value of an option that the scheme requires. */
const char *cli_scheme_arg(const cli_args *args, const char *name);

#endif
