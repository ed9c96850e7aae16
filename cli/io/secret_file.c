#include "io/secret_file.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include <openssl/err.h>
#include <openssl/pkcs12.h>

#include "io/input.h"
#include "library.h"
#include "ossl/keys/asn1.h"
#include "ossl/keys/text.h"

static bool parses_as(const ASN1_ITEM *type, const uint8_t *der, size_t len)
{
    ASN1_VALUE *value = ASN1_item_d2i(NULL, &der, (long)len, type);

    ASN1_item_free(value, type);
    ERR_clear_error();
    return value != NULL;
}

static bool is_private_der(const uint8_t *der, size_t len)
{
    return parses_as(ASN1_ITEM_rptr(PKCS8_PRIV_KEY_INFO), der, len) ||
           parses_as(ASN1_ITEM_rptr(X509_SIG), der, len) ||
           parses_as(ASN1_ITEM_rptr(tauec_ec_private_key), der, len) ||
           parses_as(ASN1_ITEM_rptr(PKCS12), der, len);
}

/* Whether the bytes could be a bare key or a shared secret. A DER signature is excluded, because
 * scripts overwrite those in files from mktemp, which have mode 0600 too. */
static bool may_be_bare(const uint8_t *data, size_t len)
{
    uint8_t raw[TAUEC_MAX_SIGNATURE_BYTES];
    size_t raw_len = sizeof(raw);

    return len > 0 && len <= 2 * TAUEC_MAX_SCALAR_BYTES + strlen("0x\r\n") &&
           tauec_signature_to_raw(tauec_curve_find("sect571r1"), raw, &raw_len, data, len) !=
               TAUEC_OK;
}

static bool has(const uint8_t *text, size_t len, const char *mark)
{
    return memmem(text, len, mark, strlen(mark)) != NULL;
}

/* PEM, Zigbee's labelled lines, or a JWK. */
static bool is_private_text(const uint8_t *text, size_t len)
{
    return has(text, len, "PRIVATE KEY-----") || has(text, len, "Device Private Key") ||
           (has(text, len, "\"kty\"") && has(text, len, "\"d\""));
}

bool cli_holds_secret(const char *path, bool is_hidden)
{
    cli_bytes start = cli_bytes_new(CLI_KEY_LIMIT);
    int fd = open(path, O_RDONLY);
    ssize_t count = fd < 0 ? 0 : read(fd, start.data, start.len);
    size_t len = count < 0 ? 0 : (size_t)count;
    bool found = is_private_der(start.data, len) || (is_hidden && may_be_bare(start.data, len));

    len = tauec_text_to_ascii(&(tauec_text){0}, start.data, len);
    found |= is_private_text(start.data, len);
    if (fd >= 0)
        close(fd);
    cli_bytes_free(&start);
    return found;
}
