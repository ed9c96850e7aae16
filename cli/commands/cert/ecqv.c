#include "commands/cert/ecqv.h"

#include <string.h>

#include "commands/cert/ieee1609.h"
#include "commands/cert/zigbee.h"
#include "keys/identity.h"
#include "keys/key.h"
#include "io/report.h"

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

static tauec_status open_plain(const cli_args *args, cli_ecqv *ecqv)
{
    const cli_bare *file = &ecqv->file;
    size_t id_len = identity_bytes(file, ecqv->curve);

    cli_check_identity(args, file->bytes.data, id_len, file->name);
    return read_plain(args, &ecqv->cert, ecqv->curve, file->bytes.data, id_len);
}

/* Cuts r off the end of a response. */
static cli_bytes take_r(cli_bare *file, const tauec_curve *curve)
{
    size_t len = tauec_curve_scalar_bytes(curve);

    if (file->bytes.len <= len + point_bytes(curve))
        cli_fail("%s has %zu bytes %s, too few for a certificate and r; if it is r alone, give "
                 "--cert too",
                 file->name, file->bytes.len, file->form);
    cli_bytes r = cli_bytes_copy(file->bytes.data + file->bytes.len - len, len);
    cli_bytes_truncate(&file->bytes, file->bytes.len - len);
    return r;
}

static void read_authority(const cli_args *args, cli_ecqv *ecqv, bool response)
{
    const tauec_curve *assumed = NULL;

    if (ecqv->scheme == CLI_SCHEME_ZIGBEE)
        assumed = tauec_zigbee_curve(cli_zigbee_suite(&ecqv->file, response));
    ecqv->authority = cli_read_authority_on(args, cli_arg(args, "ca"), assumed);
    ecqv->curve = tauec_pubkey_curve(tauec_authority_key(ecqv->authority));
    if (assumed != NULL && !tauec_curve_equal(assumed, ecqv->curve))
        cli_refuse("%s is for the suite on %s, but the authority's key is on %s; check --ca",
                   ecqv->file.name, tauec_curve_name(assumed), tauec_curve_name(ecqv->curve));
}

cli_ecqv cli_ecqv_open(const cli_args *args, const char *path, cli_bytes *r)
{
    cli_ecqv ecqv = {.scheme = cli_arg_scheme(args)};
    tauec_status status;

    ecqv.file = cli_bare_read(path, r != NULL ? "a response" : "a certificate");
    read_authority(args, &ecqv, r != NULL);
    if (r != NULL)
        *r = take_r(&ecqv.file, ecqv.curve);

    if (ecqv.scheme == CLI_SCHEME_ZIGBEE)
        status = cli_zigbee_read(args, &ecqv.cert, &ecqv.file);
    else if (ecqv.scheme == CLI_SCHEME_IEEE1609)
        status = cli_ieee1609_read(args, &ecqv.cert, ecqv.curve, &ecqv.file);
    else
        status = open_plain(args, &ecqv);
    if (status == TAUEC_ERR_POINT_NOT_ON_CURVE || status == TAUEC_ERR_POINT_NOT_IN_SUBGROUP)
        cli_refuse("%s: %s", ecqv.file.name, tauec_status_string(status));
    cli_check(status, ecqv.file.name);
    return ecqv;
}

void cli_ecqv_close(cli_ecqv *ecqv)
{
    tauec_ecqv_cert_free(ecqv->cert);
    tauec_authority_free(ecqv->authority);
    cli_bytes_free(&ecqv->file.bytes);
}

static void print_identity(const char *lead, const cli_bare *file, const tauec_curve *curve)
{
    fputs(lead, stdout);
    cli_print_escaped(stdout, file->bytes.data, identity_bytes(file, curve));
    putchar('\n');
}

void cli_ecqv_print_holder(const char *lead, const cli_ecqv *ecqv)
{
    if (ecqv->scheme == CLI_SCHEME_ZIGBEE)
        cli_zigbee_print_subject(lead, &ecqv->file);
    else if (ecqv->scheme == CLI_SCHEME_IEEE1609)
        cli_ieee1609_print_id(lead, &ecqv->file);
    else
        print_identity(lead, &ecqv->file, ecqv->curve);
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

cli_bytes cli_ecqv_issue(const cli_args *args, const tauec_seckey *key, const tauec_pubkey *request)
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

void cli_ecqv_show(const cli_args *args, const cli_bare *file)
{
    const tauec_curve *curve = cli_find_curve(cli_scheme_arg(args, "curve"));
    size_t id_len = identity_bytes(file, curve);
    tauec_ecqv_cert *cert;

    cli_check(read_plain(args, &cert, curve, file->bytes.data, id_len), file->name);
    tauec_ecqv_cert_free(cert);
    printf("Type:      ECQV certificate\nCurve:     %s\n", tauec_curve_name(curve));
    print_identity("Identity:  ", file, curve);
    cli_print_hex("Point:", file->bytes.data + id_len, point_bytes(curve));
}
