#include "io/pem.h"

#include <string.h>

#include <openssl/pem.h>

#include "io/report.h"
#include "io/text.h"

#define BEGIN "-----BEGIN "
#define END "-----END "
#define DASHES "-----"

static void put_line(BIO *out, const char *line, size_t len)
{
    if (BIO_write(out, line, (int)len) < 0 || BIO_write(out, "\n", 1) != 1)
        cli_allocated(NULL);
}

/* Copies the lines inside a block, without indentation or empty lines. The last header, if there
 * are any, is followed by the empty line that libcrypto wants. */
static void put_inside(BIO *out, const char *text, const char *end)
{
    bool after_header = false;

    while ((text += strspn(text, " \t\r\n")) < end) {
        size_t len = strcspn(text, "\r\n");

        if (len > (size_t)(end - text))
            len = end - text;
        bool header = memchr(text, ':', len) != NULL;
        if (after_header && !header)
            put_line(out, "", 0);
        put_line(out, text, len);
        after_header = header;
        text += len;
    }
}

/* Copies the boundary at `text`, which starts with dashes, and returns what follows it. */
static const char *put_boundary(BIO *out, const char *text)
{
    const char *dashes = strstr(text + strlen(DASHES), DASHES);
    size_t len = dashes != NULL ? (size_t)(dashes - text) + strlen(DASHES) : strlen(text);

    put_line(out, text, len);
    return text + len;
}

/* Lays the blocks out as libcrypto reads them, leaving out the text around them. */
static void put_blocks(BIO *out, const char *text)
{
    while ((text = strstr(text, BEGIN)) != NULL) {
        const char *inside = put_boundary(out, text), *end = strstr(inside, END);

        if (end == NULL)
            return;
        put_inside(out, inside, end);
        text = put_boundary(out, end);
    }
}

/* Turns the \n and \r of a JSON string or an environment file into line breaks, and no-break
 * spaces and other bytes that no block can hold into blanks. */
static void undo_quoting(cli_bytes *text)
{
    for (uint8_t *at = text->data; at < text->data + text->len; at++) {
        if (at[0] == '\\' && (at[1] == 'n' || at[1] == 'r'))
            at[0] = at[1] = '\n';
        else if (at[0] == 0 || at[0] >= 0x80)
            at[0] = ' ';
    }
}

/* Whether the file is one DER SEQUENCE, whose strings may well hold a block of an outsider's. */
static bool is_der(const cli_bytes *file)
{
    const uint8_t *contents = file->data;
    long len;
    int tag, class;

    return ASN1_get_object(&contents, &len, &tag, &class, (long)file->len) == V_ASN1_CONSTRUCTED &&
           file->data[0] == 0x30 && contents + len == file->data + file->len;
}

bool cli_pem_open(cli_pem *pem, const cli_bytes *file)
{
    cli_bytes text = cli_bytes_copy(file->data, file->len);

    cli_bytes_truncate(&text, cli_text_to_ascii(&(cli_text){0}, text.data, text.len));
    undo_quoting(&text);
    if (!is_der(file) && strstr((char *)text.data, BEGIN) != NULL) {
        pem->text = cli_allocated(BIO_new(BIO_s_secmem()));
        put_blocks(pem->text, (char *)text.data);
    }
    cli_bytes_free(&text);
    return pem->text != NULL;
}

static void drop_block(cli_pem *pem)
{
    OPENSSL_secure_free(pem->label);
    OPENSSL_secure_free(pem->headers);
    OPENSSL_secure_clear_free(pem->der, pem->der_len);
    *pem = (cli_pem){.text = pem->text};
}

bool cli_pem_next(cli_pem *pem, const char *name)
{
    drop_block(pem);
    if (BIO_eof(pem->text))
        return false;
    if (!PEM_read_bio_ex(pem->text, &pem->label, &pem->headers, &pem->der, &pem->der_len,
                         PEM_FLAG_SECURE | PEM_FLAG_EAY_COMPATIBLE))
        cli_fail("%s has a damaged or incomplete PEM block; copy it again from BEGIN to END", name);
    return true;
}

void cli_pem_close(cli_pem *pem)
{
    drop_block(pem);
    BIO_free(pem->text);
}

cli_bytes cli_pem_unwrap(const cli_bytes *file, const char *name, const char *label)
{
    cli_pem pem = {0};
    char other[80] = "";

    if (!cli_pem_open(&pem, file))
        return cli_bytes_copy(file->data, file->len);
    while (cli_pem_next(&pem, name)) {
        if (strcmp(pem.label, label) == 0) {
            cli_bytes der = cli_bytes_copy(pem.der, pem.der_len);

            cli_pem_close(&pem);
            return der;
        }
        snprintf(other, sizeof(other), "%s", pem.label);
    }
    cli_fail("%s holds a PEM block of type %s, where %s is needed", name, other, label);
}
