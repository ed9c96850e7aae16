#include "ossl/keys/pem.h"

#include <openssl/asn1.h>
#include <openssl/evp.h>
#include <string.h>

#include "ossl/keys/text.h"

#define DASHES "-----"
#define BEGIN DASHES "BEGIN "
#define END DASHES "END "
#define BLANKS " \r\n"
#define LINE_BYTES 48 /* which make 64 digits */

/* Turns the \n and \r of a JSON string or an environment file into line breaks, and tabs,
 * no-break spaces and other bytes that no block holds into spaces. A zero follows the text. */
static void undo_quoting(uint8_t *text, size_t len)
{
    for (uint8_t *at = text; at < text + len; at++) {
        if (at[0] == '\\' && (at[1] == 'n' || at[1] == 'r'))
            at[0] = at[1] = '\n';
        else if (at[0] >= 0x80 || (at[0] < ' ' && at[0] != '\r' && at[0] != '\n'))
            at[0] = ' ';
    }
}

/* A DER certificate can carry, in a string, a PEM block that someone else chose. */
static bool is_der_sequence(const uint8_t *in, size_t len)
{
    const uint8_t *contents = in;
    long contents_len;
    int tag, class;

    return len > 0 && in[0] == (V_ASN1_CONSTRUCTED | V_ASN1_SEQUENCE) &&
           ASN1_get_object(&contents, &contents_len, &tag, &class, (long)len) ==
               V_ASN1_CONSTRUCTED &&
           contents + contents_len == in + len;
}

bool tauec_pem_open(tauec_pem *pem, const uint8_t *in, size_t len)
{
    *pem = (tauec_pem){.size = len + 1};
    if (len == 0 || is_der_sequence(in, len))
        return true;

    /* A block's headers and its contents are each shorter than the text. */
    uint8_t *text = OPENSSL_malloc(pem->size);
    pem->text = (char *)text;
    pem->headers = OPENSSL_malloc(pem->size);
    pem->der = OPENSSL_malloc(pem->size);
    if (!text || !pem->headers || !pem->der)
        return false;

    len = tauec_text_to_ascii(&(tauec_text){0}, memcpy(text, in, len), len);
    text[len] = '\0';
    undo_quoting(text, len);
    pem->next = strstr(pem->text, BEGIN);
    return true;
}

/* Cuts the string at the first `mark` and returns what follows that. NULL if there is none. */
static char *cut(char *text, const char *mark)
{
    char *found = text ? strstr(text, mark) : NULL;

    if (!found)
        return NULL;
    *found = '\0';
    return found + strlen(mark);
}

/* Copies the leading lines that have a colon, and returns what follows them. */
static char *take_headers(char *headers, char *body)
{
    for (;;) {
        body += strspn(body, BLANKS);

        size_t len = strcspn(body, "\r\n");
        if (!memchr(body, ':', len))
            break;
        memcpy(headers, body, len);
        headers[len] = '\n';
        headers += len + 1;
        body += len;
    }
    *headers = '\0';
    return body;
}

static bool decode_base64(tauec_pem *pem, char *digits)
{
    size_t count = 0;

    /* As in libcrypto, a dash ends the data. */
    for (const char *c = digits; *c != '\0' && *c != '-'; c++)
        if (!strchr(BLANKS, *c))
            digits[count++] = *c;
    digits[count] = '\0';

    /* EVP_DecodeBlock reads a pad as a zero digit wherever it stands. */
    const char *pads = digits + strcspn(digits, "=");
    size_t pad_count = strspn(pads, "=");
    if (pad_count > 2 || pads[pad_count] != '\0')
        return false;
    pem->der_len = count / 4 * 3 - pad_count;
    return EVP_DecodeBlock(pem->der, (const uint8_t *)digits, (int)count) > 0;
}

bool tauec_pem_next(tauec_pem *pem)
{
    char *label = pem->next + strlen(BEGIN);
    char *body = cut(label, DASHES);
    char *end_label = cut(body, END);
    char *rest = cut(end_label, DASHES);

    pem->label = label;
    pem->next = rest ? strstr(rest, BEGIN) : NULL;
    return rest && strcmp(label, end_label) == 0 &&
           decode_base64(pem, take_headers(pem->headers, body));
}

void tauec_pem_close(tauec_pem *pem)
{
    OPENSSL_clear_free(pem->text, pem->size);
    OPENSSL_clear_free(pem->headers, pem->size);
    OPENSSL_clear_free(pem->der, pem->size);
}

static bool put(BIO *out, const char *text)
{
    return BIO_write(out, text, (int)strlen(text)) == (int)strlen(text);
}

bool tauec_pem_write(BIO *out, const char *label, const uint8_t *der, size_t len)
{
    char line[LINE_BYTES / 3 * 4 + 1];
    bool ok = put(out, BEGIN) && put(out, label) && put(out, DASHES "\n");

    for (size_t at = 0; ok && at < len; at += LINE_BYTES) {
        EVP_EncodeBlock((uint8_t *)line, der + at,
                        len - at < LINE_BYTES ? (int)(len - at) : LINE_BYTES);
        ok = put(out, line) && put(out, "\n");
    }
    OPENSSL_cleanse(line, sizeof line);
    return ok && put(out, END) && put(out, label) && put(out, DASHES "\n");
}
