/* Moves that encode and decode keys. */
#include <openssl/decoder.h>
#include <openssl/encoder.h>

#include "moves.h"

static const struct form {
    const char *structure;
    int selection;
} forms[] = {
    {"PrivateKeyInfo", EVP_PKEY_KEYPAIR},       {"SubjectPublicKeyInfo", EVP_PKEY_PUBLIC_KEY},
    {"type-specific", EVP_PKEY_KEYPAIR},        {"type-specific", EVP_PKEY_KEY_PARAMETERS},
    {"SubjectPublicKeyInfo", EVP_PKEY_KEYPAIR},
};

/* Stock leaks explicit parameters when it then finds no point to write. */
static const struct form *draw_form(run *r, int slot)
{
    const struct form *form = &PICK(r, forms);

#ifdef TAUEC_INSTRUMENTED
    if (form->structure[0] == 'S' && !has_point(r, slot))
        return forms;
#else
    (void)slot;
#endif
    return form;
}

bool encode_key(run *r)
{
    int slot = some_key(r);
    const struct form *form = draw_form(r, slot);
    word type = draw_word(r, "DER|DER|DER|PEM|TEXT|blob");

    ON_BOTH (r, "OSSL_ENCODER_to_data(key%d, %#x, %s, %s)", slot, form->selection, type.text,
             form->structure) {
        OSSL_ENCODER_CTX *ctx = OSSL_ENCODER_CTX_new_for_pkey(s->key[slot], form->selection,
                                                              type.text, form->structure, NULL);
        uint8_t *data = NULL;
        size_t len = 0;

        s->result = OSSL_ENCODER_to_data(ctx, &data, &len);
        append_hex(s->output, data, len);
        OPENSSL_free(data);
        OSSL_ENCODER_CTX_free(ctx);
    }
    return succeeded(r);
}

bool decode_key(run *r)
{
    int from = some_key(r), to = (from + 1) % SLOTS;
    const struct form *form = draw_form(r, from);
    int selection = one_in(r, 2) ? 0 : one_in(r, 4) ? PICK(r, forms).selection : form->selection;
    const char *structure = one_in(r, 2) ? form->structure : NULL;
    buffer der = {0};
    char hex[LINE] = "";

    if (!r->diverged)
        der = encode(r->stock.key[from], form->selection, form->structure);
    if (der.len == 0)
        return false;

    bool spoilt = one_in(r, 3);
    if (spoilt) {
        int at = below(r, der.len);

        if (one_in(r, 5))
            der.len = one_in(r, 2) ? der.len + 1 : (size_t)at + 1;
        else
            der.data[at] ^= 1 << below(r, 8);
    }
    append_hex(hex, der.data, der.len);

    drop_key(r, to);
    ON_BOTH (r, "key%d = OSSL_DECODER_from_data(%#x, %s, %s %s)", to, selection,
             structure ? structure : "any structure", spoilt ? "spoilt" : "intact", hex) {
        OSSL_DECODER_CTX *ctx = OSSL_DECODER_CTX_new_for_pkey(&s->key[to], "DER", structure, "EC",
                                                              selection, s->world->libctx, NULL);
        const uint8_t *data = der.data;
        size_t left = der.len;

        if ((s->result = OSSL_DECODER_from_data(ctx, &data, &left)))
            append(s->output, "%zu bytes left", left);
        OSSL_DECODER_CTX_free(ctx);
    }
    if (!succeeded(r))
        return false;
    if (is_default_key(r, to))
        remark(r, "has a key of the default provider");
    return compare_exports(r, to, EVP_PKEY_KEYPAIR);
}
