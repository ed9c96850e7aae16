#include "keys/key.h"

#include <string.h>

#include <openssl/err.h>
#include <openssl/pem.h>

#include "io/passphrase.h"
#include "io/pem.h"
#include "io/report.h"
#include "keys/key_asn1.h"
#include "keys/key_bare.h"

static bool is_one_of(const char *label, const char *const *labels)
{
    while (*labels != NULL && strcmp(*labels, label) != 0)
        labels++;
    return *labels != NULL;
}

static int copy_passphrase(char *buffer, int size, int writing, void *argument)
{
    const cli_bytes *phrase = argument;

    (void)writing;
    if (phrase->len > (size_t)size)
        return -1;
    memcpy(buffer, phrase->data, phrase->len);
    return (int)phrase->len;
}

/* The encryption of RFC 1421, which `openssl ec -aes256` still writes. */
static void parse_encrypted_block(cli_key_file *file, cli_pem *pem, EVP_CIPHER_INFO *cipher)
{
    cli_bytes phrase = cli_passphrase_in(file->args, file->name);
    long len = pem->der_len;

    ERR_clear_error();
    if (!PEM_do_header(cipher, pem->der, &len, copy_passphrase, &phrase) ||
        !cli_key_parse_der(file, pem->der, len))
        cli_key_fail_to_decrypt(file, &phrase);
    cli_bytes_free(&phrase);
}

static void parse_block(cli_key_file *file, cli_pem *pem)
{
    EVP_CIPHER_INFO cipher;

    if (!PEM_get_EVP_CIPHER_INFO(pem->headers, &cipher))
        cli_fail("%s has PEM headers that OpenSSL does not know", file->name);
    if (cipher.cipher != NULL)
        parse_encrypted_block(file, pem, &cipher);
    else if (!cli_key_parse_der(file, pem->der, pem->der_len))
        cli_fail("%s is damaged: its %s block cannot be read", file->name, pem->label);
}

static _Noreturn void fail_on_public(const cli_key_file *file)
{
    cli_fail("%s holds a public key, where a private key is needed", file->name);
}

/* Takes the first block that will do, as OpenSSL does. */
static void parse_pem(cli_key_file *file, cli_pem *pem, bool need_private)
{
    static const char *const private_labels[] = {"PRIVATE KEY", "ENCRYPTED PRIVATE KEY",
                                                 "EC PRIVATE KEY", "SM2 PRIVATE KEY", NULL};
    static const char *const public_labels[] = {"PUBLIC KEY", "CERTIFICATE", "X509 CERTIFICATE",
                                                "TRUSTED CERTIFICATE", NULL};
    bool saw_public = false;
    char other[80] = "";

    while (cli_pem_next(pem, file->name)) {
        bool public = is_one_of(pem->label, public_labels);

        if (is_one_of(pem->label, private_labels) || (public && !need_private)) {
            parse_block(file, pem);
            return;
        }
        saw_public |= public;
        snprintf(other, sizeof(other), "%s", pem->label);
    }
    if (saw_public)
        fail_on_public(file);
    cli_fail("%s holds a PEM block of type %s, where an EC key is needed", file->name, other);
}

/* DER as it is, or written in hex or base64. */
static bool parse_der(cli_key_file *file, const cli_bytes *contents)
{
    bool found = cli_key_parse_der(file, contents->data, contents->len);
    cli_bytes der;

    for (cli_encoding encoding = CLI_HEX; encoding <= CLI_BASE64 && !found; encoding++) {
        if (cli_bytes_decode(&der, contents, encoding)) {
            found = cli_key_parse_der(file, der.data, der.len);
            cli_bytes_free(&der);
        }
    }
    return found;
}

static void parse_contents(cli_key_file *file, const cli_bytes *contents, const tauec_curve *stated,
                           bool need_private)
{
    cli_pem pem = {0};

    if (contents->len == 0)
        cli_fail("%s is empty, where a key is needed", file->name);
    if (cli_pem_open(&pem, contents)) {
        parse_pem(file, &pem, need_private);
        cli_pem_close(&pem);
    } else if (!parse_der(file, contents)) {
        if (stated == NULL)
            cli_fail(
                "%s is not a whole key in PEM or DER; a bare scalar or point needs --curve, and "
                "JWK and SSH keys need converting",
                file->name);
        cli_key_parse_bare(file, contents, stated, need_private);
    }
}

static cli_key_file read_key_file(const cli_args *args, const char *path,
                                  const tauec_curve *assumed, bool need_private)
{
    const char *curve_name = cli_arg(args, "curve");
    const tauec_curve *stated = curve_name != NULL ? cli_find_curve(curve_name) : NULL;
    cli_bytes contents = cli_read_file(path, CLI_BINARY, CLI_KEY_LIMIT, "a key");
    cli_key_file file = {.args = args, .name = cli_input_name(path)};

    if (stated != NULL)
        assumed = stated;
    parse_contents(&file, &contents, assumed, need_private);
    cli_bytes_free(&contents);
    ERR_clear_error();

    if (need_private && file.scalar.data == NULL)
        fail_on_public(&file);
    if (file.curve == NULL && assumed == NULL)
        cli_fail("%s does not name its curve; give --curve", file.name);
    if (file.curve == NULL)
        file.curve = assumed;
    if (stated != NULL && !tauec_curve_equal(file.curve, stated))
        cli_fail("%s is on the curve %s, but --curve says %s", file.name,
                 tauec_curve_name(file.curve), tauec_curve_name(stated));
    return file;
}

static void check_key(const cli_key_file *file, tauec_status status)
{
    if (status != TAUEC_OK)
        cli_fail("%s is not a valid key on %s: %s", file->name, tauec_curve_name(file->curve),
                 tauec_status_string(status));
}

/* These two make the key and free what the file held. */

static tauec_pubkey *take_point(cli_key_file *file)
{
    tauec_pubkey *key;

    check_key(file, tauec_pubkey_from_bytes(cli_ctx(), &key, file->curve, file->point.data,
                                            file->point.len));
    cli_bytes_free(&file->point);
    return key;
}

static tauec_seckey *take_scalar(cli_key_file *file)
{
    tauec_seckey *key;
    tauec_status status =
        tauec_seckey_from_bytes(cli_ctx(), &key, file->curve, file->scalar.data, file->scalar.len);

    cli_bytes_free(&file->scalar);
    check_key(file, status);
    if (file->point.data != NULL) {
        tauec_pubkey *stored = take_point(file);

        if (!tauec_pubkey_equal(stored, tauec_seckey_public(key)))
            check_key(file, TAUEC_ERR_KEY_MISMATCH);
        tauec_pubkey_free(stored);
    }
    return key;
}

tauec_seckey *cli_read_seckey_on(const cli_args *args, const char *path, const tauec_curve *assumed)
{
    cli_key_file file = read_key_file(args, path, assumed, true);

    return take_scalar(&file);
}

tauec_seckey *cli_read_seckey(const cli_args *args, const char *path)
{
    return cli_read_seckey_on(args, path, NULL);
}

static tauec_pubkey *read_pubkey_on(const cli_args *args, const char *path,
                                    const tauec_curve *assumed)
{
    cli_key_file file = read_key_file(args, path, assumed, false);
    tauec_pubkey *key;

    if (file.scalar.data == NULL)
        return take_point(&file);
    tauec_seckey *pair = take_scalar(&file);
    cli_check(tauec_pubkey_dup(&key, tauec_seckey_public(pair)), file.name);
    tauec_seckey_free(pair);
    return key;
}

tauec_pubkey *cli_read_pubkey(const cli_args *args, const char *path)
{
    return read_pubkey_on(args, path, NULL);
}

tauec_authority *cli_read_authority_on(const cli_args *args, const char *path,
                                       const tauec_curve *assumed)
{
    tauec_pubkey *key = read_pubkey_on(args, path, assumed);
    tauec_authority *authority;

    cli_check(tauec_authority_new(cli_ctx(), &authority, key), cli_input_name(path));
    tauec_pubkey_free(key);
    return authority;
}

tauec_authority *cli_read_authority(const cli_args *args, const char *path)
{
    return cli_read_authority_on(args, path, NULL);
}
