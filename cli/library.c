#include "library.h"

#include <stdlib.h>

#include <openssl/crypto.h>

#include "io/input.h"
#include "io/report.h"

static tauec_ctx *context;

static void free_context(void)
{
    tauec_ctx_free(context);
}

tauec_ctx *cli_ctx(void)
{
    if (context == NULL) {
        /* Exit handlers run last first, so OpenSSL must register its own before ours. */
        OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, NULL);
        cli_check(tauec_ctx_new(&context, NULL, NULL), "cannot start");
        atexit(free_context);
    }
    return context;
}

static bool is_verdict(tauec_status status)
{
    switch (status) {
    case TAUEC_ERR_SIGNATURE_INVALID:
    case TAUEC_ERR_SIGNATURE_ENCODING:
    case TAUEC_ERR_REQUEST_PROOF:
    case TAUEC_ERR_RESPONSE_MISMATCH:
    case TAUEC_ERR_CERT_INVALID:
    case TAUEC_ERR_CERT_AUTHORITY:
    case TAUEC_ERR_CERT_SIGNED:
    case TAUEC_ERR_DECRYPT:
    case TAUEC_ERR_CRYPTOGRAM_LENGTH:
        return true;
    default:
        return false;
    }
}

static const char *hint_for(tauec_status status)
{
    switch (status) {
    case TAUEC_ERR_HASH_UNAVAILABLE:
        return "; 'openssl list -digest-algorithms' lists the names for --hash";
    case TAUEC_ERR_HASH_REFUSED:
        return "; try --hash SHA256";
    case TAUEC_ERR_CURVE_ECDH_ONLY:
        return "; choose another from 'tauec curves'";
    case TAUEC_ERR_RESPONSE_MISMATCH:
        return "; check --secret";
    case TAUEC_ERR_CERT_AUTHORITY:
        return "; check --ca";
    default:
        return "";
    }
}

void cli_check(tauec_status status, const char *what)
{
    if (is_verdict(status))
        cli_refuse("%s: %s%s", what, tauec_status_string(status), hint_for(status));
    if (status != TAUEC_OK)
        cli_fail("%s: %s%s", what, tauec_status_string(status), hint_for(status));
}

const tauec_curve *cli_find_curve(const char *name)
{
    const tauec_curve *curve = tauec_curve_find(name);

    if (curve != NULL)
        return curve;
    const char *nearest = tauec_curve_suggest(name);
    if (nearest != NULL)
        cli_fail("unknown curve '%s'; did you mean %s? 'tauec curves' lists them", name, nearest);
    cli_fail("unknown curve '%s'; 'tauec curves' lists them", name);
}

void cli_warn_if_weak(const tauec_curve *curve)
{
    if (tauec_curve_standing(curve) == TAUEC_STANDING_WEAK)
        cli_warn("%s gives about %u bits of security, under the 112 that new systems need",
                 tauec_curve_name(curve), tauec_curve_security_bits(curve));
}

void cli_check_same_curve(const tauec_curve *a, const char *a_path, const tauec_curve *b,
                          const char *b_path)
{
    if (!tauec_curve_equal(a, b))
        cli_fail("%s is on the curve %s but %s is on %s; they must be on the same one",
                 cli_input_name(a_path), tauec_curve_name(a), cli_input_name(b_path),
                 tauec_curve_name(b));
}
