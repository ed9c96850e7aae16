/* Moves that sign and verify on an EVP_PKEY_CTX. */
#include <openssl/objects.h>
#include <string.h>

#include "moves.h"

static buffer digest_of(const run *r, const subject *about)
{
    buffer digest = {0};
    char name[64] = "";

    if (about->is_digest)
        memcpy(digest.data, message, digest.len = about->len);
    else if (about->stock &&
             EVP_PKEY_CTX_get_params(about->stock,
                                     PARAMS(OSSL_PARAM_utf8_string("digest", name, sizeof name))))
        EVP_Q_digest(r->stock.world->libctx, name, NULL, message, about->len, digest.data,
                     &digest.len);
    return digest;
}

static bool is_deterministic(EVP_PKEY_CTX *ctx)
{
    unsigned type = 0;

    EVP_PKEY_CTX_get_params(ctx, PARAMS(OSSL_PARAM_uint("nonce-type", &type)));
    return type == 1;
}

void cross_verify(run *r, const subject *about)
{
    /* With a private key out of range, a signature may verify by chance. */
    if (!succeeded(r) || !r->stock.out ||
        !passes(r->stock.world, EVP_PKEY_CTX_get0_pkey(about->stock), EVP_PKEY_private_check))
        return;

    buffer digest = digest_of(r, about);
    bool deterministic = is_deterministic(about->stock);
    ON_BOTH (r, "EVP_PKEY_verify(the other side's signature)") {
        const side *signer = other_side(r, s);
        EVP_PKEY *key = EVP_PKEY_CTX_get0_pkey(s == &r->stock ? about->stock : about->ours);
        EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(s->world->libctx, key, NULL);

        if (EVP_PKEY_verify_init(ctx) > 0)
            s->result = EVP_PKEY_verify(ctx, signer->out, signer->out_len, digest.data, digest.len);
        if (deterministic)
            append_hex(s->output, s->out, s->out_len);
        EVP_PKEY_CTX_free(ctx);
    }
}

static buffer sign_with(const world *w, EVP_PKEY *key, const buffer *digest)
{
    EVP_PKEY_CTX *ctx = key ? EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL) : NULL;
    buffer sig = {.len = sizeof sig.data};

    if (!ctx || EVP_PKEY_sign_init(ctx) <= 0 ||
        EVP_PKEY_sign(ctx, sig.data, &sig.len, digest->data, digest->len) <= 0)
        sig.len = 0;
    EVP_PKEY_CTX_free(ctx);
    return sig;
}

/* Most keys that lack their private half are the first key pair's. */
static buffer sign_with_first_key(const run *r, const buffer *digest)
{
    param_list list = {0};

    add_value(&list, r->group, "group", TEXT, OBJ_nid2sn(EC_GROUP_get_curve_name(r->group)));
    add_value(&list, r->group, "priv", SCALAR, "first");

    EVP_PKEY *key = import(r->stock.world, list.params);
    buffer sig = sign_with(r->stock.world, key, digest);
    EVP_PKEY_free(key);
    return sig;
}

buffer draw_signature(run *r, const subject *about, word *kind)
{
    static const buffer zero = {8, {0x30, 6, 2, 1, 0, 2, 1, 1}};
    static const buffer negative = {8, {0x30, 6, 2, 1, 1, 2, 1, 0x81}};
    static const buffer padded = {9, {0x30, 7, 2, 2, 0, 1, 2, 1, 1}};
    static const buffer small = {8, {0x30, 6, 2, 1, 1, 2, 1, 1}};
    buffer digest = digest_of(r, about), sig = {0};

    *kind = draw_word(r, one_in(r, 3) ? "flipped|cut|long|empty|zero|negative|padded" : "good");
    if (about->stock)
        sig = sign_with(r->stock.world, EVP_PKEY_CTX_get0_pkey(about->stock), &digest);
    if (sig.len == 0)
        sig = sign_with_first_key(r, &digest);
    if (sig.len == 0)
        sig = small;

    switch (kind->text[0]) {
    case 'f':
        sig.data[sig.len - 1] ^= 2;
        break;
    case 'c':
        sig.len--;
        break;
    case 'l':
        sig.len++;
        break;
    case 'e':
        sig.len = 0;
        break;
    case 'z':
        return zero;
    case 'n':
        return negative;
    case 'p':
        return padded;
    default:
        break;
    }
    return sig;
}

static bool hashes(const history *h)
{
#if HAVE_FIXED_HASH
    return h->operation == EVP_PKEY_OP_SIGNMSG || h->operation == EVP_PKEY_OP_VERIFYMSG;
#else
    (void)h;
    return false;
#endif
}

/* The subject of a call that brings `len` more bytes. */
static subject subject_of(const run *r, int slot, size_t len)
{
    return (subject){r->stock.ctx[slot], r->ours.ctx[slot], r->ctx[slot].fed + len,
                     !hashes(&r->ctx[slot])};
}

static size_t draw_length(run *r)
{
    static const size_t lengths[] = {0, 1, 20, 28, 48, 64, 100};

    return one_in(r, 2) ? 32 : PICK(r, lengths);
}

static int draw_signature_room(run *r, int slot)
{
    EVP_PKEY_CTX *ctx = r->stock.ctx[slot];

    return draw_room(r, ctx ? EVP_PKEY_get_size(EVP_PKEY_CTX_get0_pkey(ctx)) : 0);
}

static bool sign_at_once(run *r, int slot)
{
    size_t len = draw_length(r);
    int room = draw_signature_room(r, slot);
    subject about = subject_of(r, slot, len);

    ON_BOTH (r, "EVP_PKEY_sign(ctx%d, room %d, %zu bytes)", slot, room, len) {
        offer_buffer(s, room);
        s->result =
            EVP_PKEY_sign(s->ctx[slot], s->out, &s->out_len, message + r->ctx[slot].fed, len);
        if (!s->out)
            note_buffer(s);
    }
    cross_verify(r, &about);
    return succeeded(r);
}

static bool verify_at_once(run *r, int slot)
{
    size_t len = draw_length(r);
    subject about = subject_of(r, slot, len);
    word kind;
    buffer sig = draw_signature(r, &about, &kind);

    ON_BOTH (r, "EVP_PKEY_verify(ctx%d, %s signature, %zu bytes)", slot, kind.text, len)
        s->result =
            EVP_PKEY_verify(s->ctx[slot], sig.data, sig.len, message + r->ctx[slot].fed, len);
    return succeeded(r);
}

bool sign_digest(run *r)
{
    return sign_at_once(r, some_ctx(r, EVP_PKEY_OP_SIGN));
}

bool verify_digest(run *r)
{
    return verify_at_once(r, some_ctx(r, EVP_PKEY_OP_VERIFY));
}

#if HAVE_FIXED_HASH
bool update_message(run *r)
{
    bool signing = one_in(r, 2);
    int slot = some_ctx(r, signing ? EVP_PKEY_OP_SIGNMSG : EVP_PKEY_OP_VERIFYMSG);
    history *h = &r->ctx[slot];
    size_t len = h->fed < MESSAGE_BYTES / 2 ? draw_length(r) : 0;

    ON_BOTH (r, "EVP_PKEY_%s_message_update(ctx%d, %zu bytes)", signing ? "sign" : "verify", slot,
             len)
        s->result = (signing ? EVP_PKEY_sign_message_update
                             : EVP_PKEY_verify_message_update)(s->ctx[slot], message + h->fed, len);
    if (succeeded(r))
        h->fed += len;
    return succeeded(r);
}

bool sign_message(run *r)
{
    int slot = some_ctx(r, EVP_PKEY_OP_SIGNMSG), room = draw_signature_room(r, slot);
    subject about = subject_of(r, slot, 0);

    if (one_in(r, 3))
        return sign_at_once(r, slot);
    ON_BOTH (r, "EVP_PKEY_sign_message_final(ctx%d, room %d)", slot, room) {
        offer_buffer(s, room);
        s->result = EVP_PKEY_sign_message_final(s->ctx[slot], s->out, &s->out_len);
        if (!s->out)
            note_buffer(s);
    }
    cross_verify(r, &about);
    return succeeded(r);
}

bool verify_message(run *r)
{
    int slot = some_ctx(r, EVP_PKEY_OP_VERIFYMSG);
    subject about = subject_of(r, slot, 0);

    if (one_in(r, 3))
        return verify_at_once(r, slot);
    if (!one_in(r, 10)) {
        word kind;
        buffer sig = draw_signature(r, &about, &kind);

        ON_BOTH (r, "EVP_PKEY_CTX_set_signature(ctx%d, %s signature)", slot, kind.text)
            s->result = EVP_PKEY_CTX_set_signature(s->ctx[slot], sig.data, sig.len);
    }
    ON_BOTH (r, "EVP_PKEY_verify_message_final(ctx%d)", slot)
        s->result = EVP_PKEY_verify_message_final(s->ctx[slot]);
    return succeeded(r);
}
#endif
