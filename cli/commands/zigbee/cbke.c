/* The steps of certificate-based key establishment. Only the ephemeral key is kept between them. */
#include "commands/cert/zigbee.h"
#include "io/report.h"
#include "keys/key.h"

#define FAILED "cannot establish a key"

static int start(const cli_args *args)
{
    cli_bare cert = cli_bare_read(cli_arg(args, "cert"), "a certificate");
    const tauec_curve *curve = cli_zigbee_curve_of_cert(&cert, false);
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof(point);
    tauec_seckey *secret;

    cli_check(tauec_seckey_generate(cli_ctx(), &secret, curve), FAILED);
    cli_check(tauec_pubkey_to_bytes(cli_ctx(), point, &len, tauec_seckey_public(secret),
                                    TAUEC_POINT_COMPRESSED),
              FAILED);
    cli_write_seckey(cli_output_open(args, "secret", CLI_OUTPUT_SECRET), args, secret);
    cli_bare_write(args, point, len);
    tauec_seckey_free(secret);
    cli_bytes_free(&cert.bytes);
    return CLI_EXIT_OK;
}

/* The private key that an option names, which must be on the curve of --cert. */
static tauec_seckey *read_seckey(const cli_args *args, const char *option, const tauec_curve *curve)
{
    tauec_seckey *key = cli_read_seckey_on(args, cli_arg(args, option), curve);

    cli_check_same_curve(tauec_seckey_curve(key), cli_arg(args, option), curve,
                         cli_arg(args, "cert"));
    return key;
}

/* A wrong key would otherwise show only as a bad tag, for which the peer would get the blame. */
static void check_own_key(const cli_args *args, const tauec_authority *authority,
                          const cli_bare *file, const tauec_seckey *key)
{
    tauec_ecqv_cert *cert;
    tauec_pubkey *certified;

    cli_check(tauec_ecqv_cert_from_zigbee(cli_ctx(), &cert,
                                          cli_zigbee_suite_of_curve(tauec_seckey_curve(key)),
                                          file->bytes.data, file->bytes.len),
              file->name);
    cli_check(tauec_ecqv_extract(authority, &certified, cert), file->name);
    if (!tauec_pubkey_equal(certified, tauec_seckey_public(key)))
        cli_fail("%s is not the key of %s under this authority; check --key, --cert and --ca",
                 cli_input_name(cli_arg(args, "key")), file->name);
    tauec_pubkey_free(certified);
    tauec_ecqv_cert_free(cert);
}

static cli_bare read_peer_cert(const cli_args *args, const tauec_curve *curve)
{
    cli_bare file = cli_bare_read(cli_arg(args, "peer-cert"), "a certificate");
    tauec_ecqv_cert *cert;

    if (!tauec_curve_equal(cli_zigbee_curve_of_cert(&file, false), curve))
        cli_refuse("%s is of another suite than --cert", file.name);

    const tauec_status status = cli_zigbee_read(args, &cert, curve, &file);

    if (status != TAUEC_OK)
        cli_refuse("%s: %s", file.name, tauec_status_string(status));
    tauec_ecqv_cert_free(cert);
    return file;
}

static tauec_cbke *establish(const cli_args *args)
{
    static const char *const roles[] = {"initiator", "responder", NULL};
    const tauec_cbke_role role =
        cli_arg_choice(args, "role", roles) == 0 ? TAUEC_CBKE_INITIATOR : TAUEC_CBKE_RESPONDER;
    const char *ca_path = cli_arg(args, "ca"), *peer_path = cli_arg(args, "peer-ephemeral");
    cli_bare cert = cli_bare_read(cli_arg(args, "cert"), "a certificate");
    const tauec_curve *curve = cli_zigbee_curve_of_cert(&cert, false);
    tauec_authority *authority = cli_read_authority_on(args, ca_path, curve);
    tauec_seckey *key = read_seckey(args, "key", curve);
    tauec_seckey *secret = read_seckey(args, "secret", curve);
    cli_bare peer_cert = read_peer_cert(args, curve);
    tauec_pubkey *peer = cli_read_pubkey_on(args, peer_path, curve);
    tauec_cbke *cbke;

    cli_check_same_curve(tauec_pubkey_curve(tauec_authority_key(authority)), ca_path, curve,
                         cert.name);
    cli_check_same_curve(tauec_pubkey_curve(peer), peer_path, curve, cert.name);
    check_own_key(args, authority, &cert, key);

    const tauec_status status =
        tauec_cbke_new(authority, &cbke, role, key, cert.bytes.data, cert.bytes.len, secret,
                       peer_cert.bytes.data, peer_cert.bytes.len, peer);

    if (status == TAUEC_ERR_CERT_USAGE)
        cli_refuse("%s does not allow key agreement; 'tauec cert show' prints its key usage",
                   peer_cert.name);
    cli_check(status, FAILED);

    tauec_pubkey_free(peer);
    cli_bytes_free(&peer_cert.bytes);
    tauec_seckey_free(secret);
    tauec_seckey_free(key);
    tauec_authority_free(authority);
    cli_bytes_free(&cert.bytes);
    return cbke;
}

static int tag(const cli_args *args)
{
    tauec_cbke *cbke = establish(args);
    uint8_t own[TAUEC_ZIGBEE_BLOCK_BYTES];

    tauec_cbke_tag(cbke, own);
    cli_bare_write(args, own, sizeof(own));
    tauec_cbke_free(cbke);
    return CLI_EXIT_OK;
}

static int confirm(const cli_args *args)
{
    tauec_cbke *cbke = establish(args);
    cli_bare sent = cli_bare_read(cli_arg(args, "peer-tag"), "a tag");
    cli_bytes key = cli_bytes_new(TAUEC_ZIGBEE_BLOCK_BYTES);

    if (sent.bytes.len != TAUEC_ZIGBEE_BLOCK_BYTES)
        cli_fail("%s has %zu bytes %s, but a tag has %d", sent.name, sent.bytes.len, sent.form,
                 TAUEC_ZIGBEE_BLOCK_BYTES);
    if (tauec_cbke_confirm(cbke, key.data, sent.bytes.data, sent.bytes.len) != TAUEC_OK)
        cli_refuse("%s does not confirm the key; check that the roles differ, and that both sides "
                   "have the same authority and ephemeral keys",
                   sent.name);
    cli_bare_write_secret(args, key.data, key.len);
    cli_bytes_free(&key);
    cli_bytes_free(&sent.bytes);
    tauec_cbke_free(cbke);
    return CLI_EXIT_OK;
}

static const cli_option start_options[] = {
    {"cert", "CERT", "your certificate, which tells the suite", CLI_REQUIRED},
    {"secret", "FILE", "where to write the ephemeral private key", CLI_REQUIRED},
    {"out", "FILE", "where to write the ephemeral public key", CLI_OPTIONAL},
    CLI_OPTION_HEX_OR_BINARY,
    CLI_OPTION_PASSOUT,
    CLI_OPTION_FORCE,
    {0},
};

/* clang-format off */
#define BOTH_SIDES \
    {"role", "ROLE", "yours: initiator or responder", CLI_REQUIRED}, \
    {"ca", "PUB", "the authority's public key", CLI_REQUIRED}, \
    {"key", "KEY", "your private key", CLI_REQUIRED}, \
    {"cert", "CERT", "your certificate", CLI_REQUIRED}, \
    {"secret", "FILE", "the ephemeral key that 'tauec zigbee start' wrote", CLI_REQUIRED}, \
    {"peer-cert", "CERT", "the other side's certificate", CLI_REQUIRED}, \
    {"peer-ephemeral", "PUB", "the other side's ephemeral public key", CLI_REQUIRED}, \
    {"subject", "HEX", "refuse a peer with any other address", CLI_OPTIONAL}
/* clang-format on */

static const cli_option tag_options[] = {
    BOTH_SIDES,
    {"out", "FILE", "where to write your tag", CLI_OPTIONAL},
    CLI_OPTION_HEX_OR_BINARY,
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

static const cli_option confirm_options[] = {
    BOTH_SIDES,
    {"peer-tag", "FILE", "the other side's tag", CLI_REQUIRED},
    {"out", "FILE", "where to write the link key", CLI_OPTIONAL},
    CLI_OPTION_HEX_OR_BINARY,
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_zigbee_start = {
    .name = "start",
    .summary = "make an ephemeral key for one key establishment",
    .description = "Makes an ephemeral key. Keep the secret, and send the public key.\n",
    .example = "tauec zigbee start --cert hub.cert --secret hub.secret --out hub.ephemeral\n",
    .options = start_options,
    .run = start,
};

const cli_command cli_zigbee_tag = {
    .name = "tag",
    .summary = "compute the tag that shows the other side who you are",
    .description = "Computes the tag to send: MACU for the initiator, or MACV for the responder.\n",
    .example = "tauec zigbee tag --role responder --ca ca.pub --key hub.pem --cert hub.cert \\\n"
               "    --secret hub.secret --peer-cert meter.cert \\\n"
               "    --peer-ephemeral meter.ephemeral --out hub.tag\n",
    .options = tag_options,
    .run = tag,
};

const cli_command cli_zigbee_confirm = {
    .name = "confirm",
    .summary = "check the other side's tag, and write the link key",
    .description = "Writes the link key if the other side's tag is right, which shows that the\n"
                   "authority certified it. Its certificate's dates are not checked. Delete the\n"
                   "secret afterwards, and never use one twice.\n",
    .example = "tauec zigbee confirm --role responder --ca ca.pub --key hub.pem \\\n"
               "    --cert hub.cert --secret hub.secret --peer-cert meter.cert \\\n"
               "    --peer-ephemeral meter.ephemeral --peer-tag meter.tag --out link.key\n",
    .options = confirm_options,
    .run = confirm,
};
