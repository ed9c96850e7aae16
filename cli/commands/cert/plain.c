#include "commands/cert/plain.h"

#include <string.h>

#include "commands/cert/scheme.h"
#include "io/report.h"
#include "keys/identity.h"

static size_t point_bytes(const tauec_curve *curve)
{
    return tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED);
}

static size_t identity_bytes(const cli_bare *file, const tauec_curve *curve)
{
    if (file->bytes.len <= point_bytes(curve))
        cli_fail("%s has %zu bytes %s, too few for an identity and a point on %s", file->name,
                 file->bytes.len, file->form, tauec_curve_name(curve));
    return file->bytes.len - point_bytes(curve);
}

static tauec_status read_plain(const cli_args *args, tauec_ecqv_cert **cert,
                               const tauec_curve *curve, const uint8_t *bytes, size_t id_len)
{
    static const char *const truncations[] = {"sec4", "ecdsa", NULL};
    bool sec4 = cli_arg_choice(args, "truncation", truncations) == 0;
    const char *hash = cli_arg(args, "cert-hash");
    tauec_status status = tauec_ecqv_cert_new(
        cli_ctx(), cert, curve, bytes, id_len + point_bytes(curve), bytes + id_len,
        point_bytes(curve), hash, sec4 ? TAUEC_ECQV_TRUNCATE_SEC4 : TAUEC_ECQV_TRUNCATE_ECDSA);

    if (hash != NULL && (status == TAUEC_ERR_HASH_UNAVAILABLE || status == TAUEC_ERR_HASH_REFUSED))
        cli_fail("bad --cert-hash '%s': %s", hash, tauec_status_string(status));
    return status;
}

tauec_status cli_plain_read(const cli_args *args, tauec_ecqv_cert **cert, const tauec_curve *curve,
                            const cli_bare *file)
{
    size_t id_len = identity_bytes(file, curve);

    cli_check_identity(args, file->bytes.data, id_len, file->name);
    return read_plain(args, cert, curve, file->bytes.data, id_len);
}

void cli_plain_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve)
{
    fputs(lead, stdout);
    cli_print_escaped(stdout, file->bytes.data, identity_bytes(file, curve));
    putchar('\n');
}

typedef struct {
    const cli_args *args;
    const tauec_curve *curve;
    uint8_t *bytes;
    size_t id_len;
} draft;

static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    const draft *d = arg;

    memcpy(d->bytes + d->id_len, point, len);
    return read_plain(d->args, cert, d->curve, d->bytes, d->id_len);
}

cli_bytes cli_plain_issue(const cli_args *args, const tauec_seckey *key,
                          const tauec_pubkey *request)
{
    const tauec_curve *curve = tauec_seckey_curve(key);

    cli_scheme_arg(args, "id");
    cli_bytes id = cli_arg_identity(args);
    size_t cert_len = id.len + point_bytes(curve), r_len = tauec_curve_scalar_bytes(curve);
    cli_bytes response = cli_bytes_new(cert_len + r_len);

    memcpy(response.data, id.data, id.len);
    cli_check(tauec_ecqv_issue(cli_ctx(), response.data + cert_len, &r_len, key, request, encode,
                               &(draft){args, curve, response.data, id.len}),
              "cannot issue");
    cli_bytes_free(&id);
    return response;
}

void cli_plain_show(const cli_args *args, const cli_bare *file)
{
    const tauec_curve *curve = cli_find_curve(cli_scheme_arg(args, "curve"));
    size_t id_len = identity_bytes(file, curve);
    tauec_ecqv_cert *cert;

    cli_check(read_plain(args, &cert, curve, file->bytes.data, id_len), file->name);
    tauec_ecqv_cert_free(cert);
    printf("Type:      ECQV certificate\nCurve:     %s\n", tauec_curve_name(curve));
    cli_plain_print_holder("Identity:  ", file, curve);
    cli_print_hex("Point:", file->bytes.data + id_len, point_bytes(curve));
}
