#include "commands/pla/sender.h"

#include <arpa/inet.h>
#include <openssl/crypto.h>

#include "io/report.h"
#include "keys/icnr.h"
#include "keys/key.h"

/* The signer is NULL on failure. */
static tauec_status make_sender(cli_pla_sender *sender, const tauec_seckey *key,
                                const tauec_icnr_cert *cert, unsigned option_type)
{
    const cli_icnr_fields fields = cli_icnr_fields_of(cert);
    uint8_t address[TAUEC_PLA_ADDRESS_BYTES];

    *sender = (cli_pla_sender){.added_bytes = tauec_pla_added_bytes(tauec_seckey_curve(key))};
    if (!tauec_pla_identity_decode(address, &sender->not_before, &sender->not_after, fields.id,
                                   fields.id_len))
        return TAUEC_ERR_PACKET_IDENTITY;
    inet_ntop(AF_INET6, address, sender->address, sizeof(sender->address));

    const tauec_status status = tauec_pla_signer_new(cli_ctx(), &sender->signer, key, cert);

    return status == TAUEC_OK ? tauec_pla_signer_set_option_type(sender->signer, option_type)
                              : status;
}

/* Reads both files, and fails unless they make a sender. The caller frees all three. */
static cli_pla_sender read_files(tauec_seckey **key, tauec_icnr_cert **cert, const cli_args *args)
{
    const char *key_path = cli_arg(args, "key"), *cert_path = cli_arg(args, "cert");
    cli_pla_sender sender;

    *cert = cli_read_icnr_cert(cert_path);
    *key = cli_read_seckey(args, key_path);

    const tauec_status status = make_sender(&sender, *key, *cert, cli_pla_arg_option_type(args));

    if (status == TAUEC_ERR_PACKET_IDENTITY)
        cli_fail("%s is not for a source address; have one made by 'tauec cert issue --address'",
                 cli_input_name(cert_path));
    if (status == TAUEC_ERR_KEY_MISMATCH || status == TAUEC_ERR_CURVE_MISMATCH ||
        status == TAUEC_ERR_CERT_INVALID)
        cli_fail("%s does not certify %s; use the key that 'tauec cert accept' wrote with it",
                 cli_input_name(cert_path), cli_input_name(key_path));
    cli_check(status, "cannot sign");
    return sender;
}

cli_pla_sender cli_pla_read_sender(const cli_args *args)
{
    tauec_seckey *key;
    tauec_icnr_cert *cert;
    const cli_pla_sender sender = read_files(&key, &cert, args);

    tauec_seckey_free(key);
    tauec_icnr_cert_free(cert);
    return sender;
}

/* The snapshot has the certificate and then the key, in DER. */
void cli_pla_snapshot_sender(cli_snapshot *snapshot, const cli_args *args)
{
    uint8_t der[TAUEC_MAX_ENCODED_KEY_BYTES];
    size_t cert_len = sizeof(der), key_len = sizeof(der);
    tauec_seckey *key;
    tauec_icnr_cert *cert;

    tauec_pla_signer_free(read_files(&key, &cert, args).signer);
    cli_check(tauec_icnr_cert_encode(der, &cert_len, cert, TAUEC_ENCODING_DER), "--cert");
    cli_snapshot_put(snapshot, der, cert_len);
    cli_check(tauec_seckey_encode(cli_ctx(), der, &key_len, key, TAUEC_ENCODING_DER, NULL, 0),
              "--key");
    cli_snapshot_put(snapshot, der, key_len);
    OPENSSL_cleanse(der, sizeof(der));
    tauec_seckey_free(key);
    tauec_icnr_cert_free(cert);
}

tauec_status cli_pla_load_sender(cli_pla_sender *sender, cli_snapshot *snapshot,
                                 const cli_args *args)
{
    size_t cert_len, key_len;
    const uint8_t *cert_der = cli_snapshot_take(snapshot, &cert_len);
    const uint8_t *key_der = cli_snapshot_take(snapshot, &key_len);
    tauec_seckey *key = NULL;
    tauec_icnr_cert *cert;
    tauec_status status = tauec_icnr_cert_decode(cli_ctx(), &cert, cert_der, cert_len);

    if (status == TAUEC_OK)
        status = tauec_seckey_decode(cli_ctx(), &key, key_der, key_len, NULL, 0);
    if (status == TAUEC_OK)
        status = make_sender(sender, key, cert, cli_pla_arg_option_type(args));
    tauec_seckey_free(key);
    tauec_icnr_cert_free(cert);
    return status;
}
