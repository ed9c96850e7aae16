#include "commands/cert/ieee1609.h"

#include <string.h>

#include <openssl/evp.h>
#include <openssl/sha.h>

#include "commands/cert/scheme.h"
#include "io/report.h"

/* No signature, version 3, implicit, and an issuer named by SHA-256. That name follows. */
static const uint8_t head[] = {0x00, 0x03, 0x01, 0x80};

enum {
    ID_BYTES = 8,
    TBS_AT = sizeof(head) + ID_BYTES,
    POINT_BYTES = 33
};

bool cli_is_ieee1609(const cli_bytes *bytes)
{
    return bytes->len > TBS_AT + POINT_BYTES && memcmp(bytes->data, head, sizeof(head)) == 0;
}

static void check_head(const cli_bare *file)
{
    if (!cli_is_ieee1609(&file->bytes))
        cli_fail("%s is not a whole implicit certificate of IEEE 1609.2, which starts 00030180",
                 file->name);
}

/* HashedId8: the end of a certificate's SHA-256. */
static void hashed_id(uint8_t id[ID_BYTES], const cli_bytes *cert)
{
    uint8_t digest[SHA256_DIGEST_LENGTH];

    if (!EVP_Digest(cert->data, cert->len, digest, NULL, EVP_sha256(), NULL))
        cli_check(TAUEC_ERR_LIBCRYPTO, "cannot hash a certificate");
    memcpy(id, digest + sizeof(digest) - ID_BYTES, ID_BYTES);
}

/* The library judges the end of the to-be-signed part. */
static tauec_status read_tbs(tauec_ecqv_cert **cert, const tauec_curve *curve, const cli_bare *file,
                             const cli_bytes *issuer)
{
    tauec_status status =
        tauec_ecqv_cert_from_ieee1609(cli_ctx(), cert, curve, file->bytes.data + TBS_AT,
                                      file->bytes.len - TBS_AT, issuer->data, issuer->len);

    if (status == TAUEC_ERR_CERT_ENCODING)
        cli_fail("%s does not end with a compressed reconstruction value; it may be cut short, or "
                 "have extensions, which tauec does not read",
                 file->name);
    return status;
}

tauec_status cli_ieee1609_read(const cli_args *args, tauec_ecqv_cert **cert,
                               const tauec_curve *curve, const cli_bare *file)
{
    cli_bare issuer = cli_bare_read(cli_scheme_arg(args, "issuer-cert"), "a certificate");
    uint8_t id[ID_BYTES];

    check_head(file);
    hashed_id(id, &issuer.bytes);
    if (memcmp(id, file->bytes.data + sizeof(head), ID_BYTES) != 0)
        cli_refuse("%s names another issuer than %s; check --issuer-cert", file->name, issuer.name);

    tauec_status status = read_tbs(cert, curve, file, &issuer.bytes);
    if (status == TAUEC_ERR_CERT_SUITE)
        cli_refuse("IEEE 1609.2 has no implicit certificates on %s; check --ca",
                   tauec_curve_name(curve));
    cli_bytes_free(&issuer.bytes);
    return status;
}

static void print_id(const char *lead, const cli_bare *file)
{
    uint8_t id[ID_BYTES];

    hashed_id(id, &file->bytes);
    cli_print_hex(lead, id, ID_BYTES);
}

void cli_ieee1609_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve)
{
    (void)curve;
    print_id(lead, file);
}

void cli_ieee1609_show(const cli_args *args, const cli_bare *file)
{
    uint8_t point[POINT_BYTES];
    tauec_ecqv_cert *cert;

    (void)args;

    /* Neither the curve nor the issuer is known here, so only the layout's verdict counts. */
    check_head(file);
    read_tbs(&cert, cli_find_curve("prime256v1"), file, &file->bytes);
    tauec_ecqv_cert_free(cert);

    memcpy(point, file->bytes.data + file->bytes.len - POINT_BYTES, POINT_BYTES);
    point[0] &= 0x7f; /* from COER's tag to SEC 1's first byte */
    puts("Type:      IEEE 1609.2 implicit certificate");
    print_id("Id:", file);
    cli_print_hex("Issuer:", file->bytes.data + sizeof(head), ID_BYTES);
    cli_print_hex("Point:", point, POINT_BYTES);
}
