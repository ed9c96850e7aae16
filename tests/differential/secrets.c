/* Moves that agree on a secret: ECDH, and HPKE's KEM. */
#include "moves.h"

static bool give_peer(run *r, int slot)
{
    int peer = some_key(r);

    /* Stock crashes if it is to derive with a peer that has no point, which the check refuses. */
    bool check = !one_in(r, 3) || !has_point(r, peer);

    ON_BOTH (r, "EVP_PKEY_derive_set_peer_ex(ctx%d, key%d, %d)", slot, peer, check)
        s->result = EVP_PKEY_derive_set_peer_ex(s->ctx[slot], s->key[peer], check);
    return succeeded(r);
}

bool set_peer(run *r)
{
    return give_peer(r, some_ctx(r, EVP_PKEY_OP_DERIVE));
}

static int field_bytes(const run *r)
{
    return (EC_GROUP_get_degree(r->group) + 7) / 8;
}

/* Stock crashes if it is to derive with a KDF that has no digest. */
static bool kdf_lacks_digest(EVP_PKEY_CTX *ctx)
{
    char kdf[64] = "", digest[64] = "";

    EVP_PKEY_CTX_get_params(ctx,
                            PARAMS(OSSL_PARAM_utf8_string("kdf-type", kdf, sizeof kdf),
                                   OSSL_PARAM_utf8_string("kdf-digest", digest, sizeof digest)));
    return *kdf && !*digest;
}

bool derive_secret(run *r)
{
    int slot = some_ctx(r, EVP_PKEY_OP_DERIVE), room = draw_room(r, field_bytes(r));

    if (r->diverged || kdf_lacks_digest(r->stock.ctx[slot]))
        return false;
    if (!EVP_PKEY_CTX_get0_peerkey(r->stock.ctx[slot]) && !one_in(r, 10))
        give_peer(r, slot);
    ON_BOTH (r, "EVP_PKEY_derive(ctx%d, room %d)", slot, room) {
        offer_buffer(s, room);
        s->result = EVP_PKEY_derive(s->ctx[slot], s->out, &s->out_len);
        note_buffer(s);
    }
    return succeeded(r);
}

#if HAVE_KEM
static int secret_bytes(const run *r)
{
    return field_bytes(r) < 64 ? field_bytes(r) : 64;
}

/* Whether the other side finds the same secret. With a sender, neither does. */
static void cross_decapsulate(run *r, int slot, const buffer secrets[2])
{
    ON_BOTH (r, "EVP_PKEY_decapsulate(the other side's encapsulation)") {
        const side *sender = other_side(r, s);
        EVP_PKEY *key = EVP_PKEY_CTX_get0_pkey(s->ctx[slot]);
        EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(s->world->libctx, key, NULL);
        buffer secret = {.len = sizeof secret.data};

        s->result =
            EVP_PKEY_decapsulate_init(ctx, PARAMS(text("operation", "DHKEM"))) > 0 &&
            EVP_PKEY_decapsulate(ctx, secret.data, &secret.len, sender->out, sender->out_len) > 0 &&
            same(&secret, &secrets[sender == &r->ours]);
        EVP_PKEY_CTX_free(ctx);
    }
}

bool encapsulate(run *r)
{
    int slot = some_ctx(r, EVP_PKEY_OP_ENCAPSULATE), room = draw_room(r, 1 + 2 * field_bytes(r));
    int secret_room = secret_bytes(r) - one_in(r, 10);
    buffer secrets[2] = {{.len = secret_room}, {.len = secret_room}};

    ON_BOTH (r, "EVP_PKEY_encapsulate(ctx%d, room %d, room %d)", slot, room, secret_room) {
        buffer *secret = &secrets[s == &r->ours];

        offer_buffer(s, room);
        s->result =
            EVP_PKEY_encapsulate(s->ctx[slot], s->out, &s->out_len, secret->data, &secret->len);
        if (s->result > 0)
            append(s->output, "%zu and %zu bytes ", s->out_len, secret->len);
        if (s->result > 0 && r->ctx[slot].seeded) {
            append_hex(s->output, secret->data, secret->len);
            note_buffer(s);
        }
    }
    if (succeeded(r) && room != NO_BUFFER)
        cross_decapsulate(r, slot, secrets);
    return succeeded(r);
}

bool decapsulate(run *r)
{
    int slot = some_ctx(r, EVP_PKEY_OP_DECAPSULATE), room = draw_room(r, secret_bytes(r));
    word kind = draw_word(r, one_in(r, 5) ? BAD_POINTS : GOOD_POINTS);
    buffer point = make_point(r->group, kind.text);

    ON_BOTH (r, "EVP_PKEY_decapsulate(ctx%d, room %d, point=%s)", slot, room, kind.text) {
        offer_buffer(s, room);
        s->result = EVP_PKEY_decapsulate(s->ctx[slot], s->out, &s->out_len, point.data, point.len);
        note_buffer(s);
    }
    return succeeded(r);
}
#endif
