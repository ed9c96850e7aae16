/* The list is read an entry at a time, so it may have any length. An entry is a PEM block with the
 * text before it. One that was passed over would leave a key in force, so damage is an error. */
#include "commands/pla/revoked.h"

#include <string.h>

#include "io/pem.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "ossl/keys/text.h"

#define DASHES "-----"
#define END DASHES "END "
#define LABEL_START "TAUEC ICNR "

typedef struct {
    cli_snapshot *snapshot;
    const char *name;
    size_t entries; /* that have been read */
} list;

static _Noreturn void fail_at_entry(const list *l, const char *problem)
{
    cli_fail("%s, entry %zu: %s", l->name, l->entries + 1, problem);
}

static _Noreturn void fail_on_damage(const list *l)
{
    fail_at_entry(l, "the PEM block is damaged or incomplete; copy it again from BEGIN to END");
}

/* What follows the first `mark` in the text, or NULL if there is none or the text is NULL. */
static const uint8_t *after(const uint8_t *text, const uint8_t *end, const char *mark)
{
    const uint8_t *found = text != NULL ? memmem(text, end - text, mark, strlen(mark)) : NULL;

    return found != NULL ? found + strlen(mark) : NULL;
}

static size_t count_labels(const uint8_t *text, const uint8_t *end)
{
    size_t count = 0;

    while ((text = after(text, end, LABEL_START)) != NULL)
        count++;
    return count;
}

static void add_certificate(const list *l, const tauec_icnr_cert *cert)
{
    const cli_icnr_fields fields = cli_icnr_fields_of(cert);
    uint8_t address[TAUEC_PLA_ADDRESS_BYTES];
    uint64_t not_before, not_after;

    if (!tauec_pla_identity_decode(address, &not_before, &not_after, fields.id, fields.id_len))
        fail_at_entry(l, "the certificate is not for a source address; is it the right one?");
    cli_snapshot_put(l->snapshot, fields.compact, fields.compact_len);
}

static void add_block(const list *l, const tauec_pem *pem)
{
    tauec_icnr_cert *cert = NULL;
    tauec_icnr_response *response = NULL;
    tauec_status status;

    if (strcmp(pem->label, CLI_ICNR_CERT) == 0)
        status = tauec_icnr_cert_decode(cli_ctx(), &cert, pem->der, pem->der_len);
    else if (strcmp(pem->label, CLI_ICNR_RESPONSE) == 0)
        status = tauec_icnr_response_decode(cli_ctx(), &response, pem->der, pem->der_len);
    else
        cli_fail("%s, entry %zu: a PEM block of type %.79s, where " CLI_ICNR_CERT
                 " or " CLI_ICNR_RESPONSE " is needed",
                 l->name, l->entries + 1, pem->label);
    if (status != TAUEC_OK)
        fail_at_entry(l, tauec_status_string(status));
    add_certificate(l, cert != NULL ? cert : tauec_icnr_response_cert(response));
    tauec_icnr_cert_free(cert);
    tauec_icnr_response_free(response);
}

/* A label stands at each end of a block. Any more belong to one that has lost a boundary. */
static void add_entry(list *l, const uint8_t *text, const uint8_t *end)
{
    tauec_pem pem;

    if (count_labels(text, end) > 2 ||
        !cli_pem_open(&pem, &(cli_bytes){(uint8_t *)text, end - text}) || !tauec_pem_next(&pem))
        fail_on_damage(l);
    add_block(l, &pem);
    tauec_pem_close(&pem);
    l->entries++;
}

/* Adds the whole entries in the text, and leaves the rest at its start. */
static void add_entries(list *l, cli_bytes *text)
{
    const uint8_t *start = text->data, *end = start + text->len, *next;

    for (; (next = after(after(start, end, END), end, DASHES)) != NULL; start = next)
        add_entry(l, start, next);
    text->len = end - start;
    memmove(text->data, start, text->len);
}

static bool has_only_comments(const cli_bytes *text)
{
    bool in_comment = false;

    for (size_t i = 0; i < text->len; i++) {
        const uint8_t c = text->data[i];

        in_comment = c == '#' || (in_comment && c != '\r' && c != '\n');
        if (!in_comment && c != ' ' && c != '\t' && c != '\r' && c != '\n')
            return false;
    }
    return true;
}

/* Judges what follows the last entry. */
static void check_end(const list *l, const cli_bytes *text)
{
    const uint8_t *end = text->data + text->len;

    if (count_labels(text->data, end) > 0 || after(text->data, end, DASHES "B") != NULL)
        fail_on_damage(l);
    if (l->entries == 0 && !has_only_comments(text))
        cli_fail("%s has no PEM block; give certificates or responses in PEM, or an empty file",
                 l->name);
}

void cli_pla_read_revoked(cli_snapshot *snapshot, const char *path)
{
    list l = {snapshot, cli_input_name(path), 0};
    cli_input *input = cli_input_open(path, CLI_BINARY);
    cli_bytes text = cli_bytes_new(CLI_CERTIFICATE_LIMIT);
    tauec_text form = {0};
    const uint8_t *piece;

    text.len = 0;
    for (size_t len; (len = cli_input_next(input, &piece)) != 0;) {
        if (len > CLI_CERTIFICATE_LIMIT - text.len)
            fail_at_entry(&l, "no PEM block ends within 192 KiB; is it the right file?");
        text.len += tauec_text_to_ascii(&form, memcpy(text.data + text.len, piece, len), len);
        add_entries(&l, &text);
    }
    check_end(&l, &text);
    cli_bytes_free(&text);
    cli_input_close(input);
}
