/* Moves that sign and verify on an EVP_MD_CTX. */
#include "moves.h"

static bool init(run *r, int slot, int operation)
{
    const char *verb = operation == EVP_PKEY_OP_SIGN ? "Sign" : "Verify";
    bool again = r->stock.md[slot], keeps_key = again && one_in(r, 2);
    bool names_digest = !one_in(r, again ? 2 : 8), finalise = one_in(r, 4);
    word digest = draw_word(r, one_in(r, 10) ? signature_menu->bad : signature_menu->good);
    word query = draw_word(r, one_in(r, 10) ? "?fips=yes|fips=yes" : "");
    int key = some_key(r);
    param_list list = {0};

    /* After a reload, libcrypto would free the last digest and then read its name. */
    names_digest |= keeps_key && r->reloaded;
    add_some(r, &list, signature_menu, one_in(r, 3));
    ON_BOTH (r, "EVP_Digest%sInit_ex(%s md%d, digest=%s, query=%s, key%d%s, %s)%s", verb,
             again ? "used" : "new", slot, names_digest ? digest.text : "(none)", query.text, key,
             keeps_key ? " not passed" : "", list.text, finalise ? " to finalise" : "") {
        if (!again)
            s->md[slot] = EVP_MD_CTX_new();
        if (finalise)
            EVP_MD_CTX_set_flags(s->md[slot], EVP_MD_CTX_FLAG_FINALISE);
        s->result =
            (operation == EVP_PKEY_OP_SIGN ? EVP_DigestSignInit_ex : EVP_DigestVerifyInit_ex)(
                s->md[slot], NULL, names_digest ? digest.text : NULL, s->world->libctx,
                *query.text ? query.text : NULL, keeps_key ? NULL : s->key[key], list.params);
    }
    r->md[slot] = (history){.operation = operation, .copied = r->md[slot].copied};

    /* libcrypto crashes on a context whose init has failed, whatever the provider. */
    if (!succeeded(r))
        drop_md(r, slot);
    return succeeded(r);
}

static int draw_operation(run *r)
{
    return one_in(r, 2) ? EVP_PKEY_OP_SIGN : EVP_PKEY_OP_VERIFY;
}

/* A slot that holds a context, usually for that operation. */
static int some_md(run *r, int operation)
{
    int slot = below(r, SLOTS);

    if (r->stock.md[slot] && r->md[slot].operation != operation && !one_in(r, 10))
        slot = (slot + 1) % SLOTS;
    if (r->stock.md[slot] && (r->md[slot].operation == operation ? one_in(r, 4) : !one_in(r, 10)))
        init(r, slot, operation);
    while (!r->stock.md[slot] && !r->diverged)
        init(r, slot, operation);
    return slot;
}

static int any_md(run *r)
{
    return some_md(r, draw_operation(r));
}

static EVP_PKEY_CTX *inner(const side *s, int slot)
{
    return s->md[slot] ? EVP_MD_CTX_get_pkey_ctx(s->md[slot]) : NULL;
}

static subject subject_of(const run *r, int slot, size_t len)
{
    return (subject){inner(&r->stock, slot), inner(&r->ours, slot), r->md[slot].fed + len, false};
}

bool init_md(run *r)
{
    int slot = below(r, SLOTS);

    if (one_in(r, 2))
        drop_md(r, slot);
    return init(r, slot, draw_operation(r));
}

bool update_md(run *r)
{
    int operation = draw_operation(r), slot = some_md(r, operation);
    history *h = &r->md[slot];
    size_t len = h->fed < MESSAGE_BYTES / 2 ? below(r, 150) : 0;
    bool signing = operation == EVP_PKEY_OP_SIGN;

    ON_BOTH (r, "EVP_Digest%sUpdate(md%d, %zu bytes)", signing ? "Sign" : "Verify", slot, len)
        s->result = (signing ? EVP_DigestSignUpdate
                             : EVP_DigestVerifyUpdate)(s->md[slot], message + h->fed, len);
    if (succeeded(r))
        h->fed += len;
    return succeeded(r);
}

bool sign_md(run *r)
{
    int slot = some_md(r, EVP_PKEY_OP_SIGN);

    if (r->diverged)
        return false;

    bool at_once = one_in(r, 2);
    size_t len = at_once ? below(r, 150) : 0;
    subject about = subject_of(r, slot, len);
    int room = draw_room(r, EVP_PKEY_get_size(EVP_PKEY_CTX_get0_pkey(about.stock)));
    ON_BOTH (r, "EVP_DigestSign%s(md%d, room %d, %zu bytes)", at_once ? "" : "Final", slot, room,
             len) {
        offer_buffer(s, room);
        s->result = at_once ? EVP_DigestSign(s->md[slot], s->out, &s->out_len,
                                             message + r->md[slot].fed, len)
                            : EVP_DigestSignFinal(s->md[slot], s->out, &s->out_len);
        if (!s->out)
            note_buffer(s);
    }
    cross_verify(r, &about);
    r->md[slot].finished = true;
    if (room != NO_BUFFER && about.len < MESSAGE_BYTES / 2)
        r->md[slot].fed = about.len;
    return succeeded(r);
}

bool verify_md(run *r)
{
    int slot = some_md(r, EVP_PKEY_OP_VERIFY);
    bool at_once = one_in(r, 2);
    size_t len = at_once ? below(r, 150) : 0;
    subject about = subject_of(r, slot, len);
    word kind;
    buffer sig = draw_signature(r, &about, &kind);

    ON_BOTH (r, "EVP_DigestVerify%s(md%d, %s signature, %zu bytes)", at_once ? "" : "Final", slot,
             kind.text, len)
        s->result = at_once ? EVP_DigestVerify(s->md[slot], sig.data, sig.len,
                                               message + r->md[slot].fed, len)
                            : EVP_DigestVerifyFinal(s->md[slot], sig.data, sig.len);
    r->md[slot].finished = true;
    if (about.len < MESSAGE_BYTES / 2)
        r->md[slot].fed = about.len;
    return succeeded(r);
}

bool set_md_params(run *r)
{
    int slot = any_md(r);
    param_list list = {0};

    add_some(r, &list, digest_menu, 1);
    ON_BOTH (r, "EVP_MD_CTX_set_params(md%d, %s)", slot, list.text)
        s->result = EVP_MD_CTX_set_params(s->md[slot], list.params);

    bool ok = succeeded(r);
    compare_lists(r, "EVP_MD_CTX_settable_params", EVP_MD_CTX_settable_params(r->stock.md[slot]),
                  EVP_MD_CTX_settable_params(r->ours.md[slot]));
    return ok;
}

/* It asks the digest, and then the signature. */
bool get_md_param(run *r)
{
    int slot = any_md(r);
    OSSL_PARAM params[2];
    request q;

    if (r->diverged)
        return false;
    draw_request(r, &q, EVP_MD_CTX_gettable_params(r->stock.md[slot]));
    ON_BOTH (r, "EVP_MD_CTX_get_params(md%d, %s)", slot, q.text) {
        prepare_request(s, params, &q);
        s->result = EVP_MD_CTX_get_params(s->md[slot], params);
        note_answer(s, params);
    }
    draw_request(r, &q, EVP_PKEY_CTX_gettable_params(inner(&r->stock, slot)));
    if (reads_freed_memory(&q, &r->md[slot]))
        return false;
    ON_BOTH (r, "EVP_PKEY_CTX_get_params(md%d, %s)", slot, q.text) {
        prepare_request(s, params, &q);
        s->result = EVP_PKEY_CTX_get_params(inner(s, slot), params);
        note_answer(s, params);
    }
    return succeeded(r);
}

bool set_md_signature_params(run *r)
{
    int slot = any_md(r);
    bool finished = r->md[slot].finished;
    param_list list = {0};

    add_some(r, &list, signature_menu, 1);
    ON_BOTH (r, "EVP_PKEY_CTX_set_params(%smd%d, %s)", finished ? "finished " : "", slot, list.text)
        s->result = EVP_PKEY_CTX_set_params(inner(s, slot), list.params);

    /* Even the same digest then makes stock forget the message. */
    if (finished && OSSL_PARAM_locate(list.params, "digest"))
        drop_md(r, slot);
    return succeeded(r);
}

bool copy_md(run *r)
{
    int from = any_md(r), to = (from + 1) % SLOTS;

    /* From 3.5 on, libcrypto crashes when it copies over a signing context of the same digest. */
    drop_md(r, to);
    ON_BOTH (r, "md%d = EVP_MD_CTX_copy_ex(md%d)", to, from)
        s->result = EVP_MD_CTX_copy_ex(s->md[to] = EVP_MD_CTX_new(), s->md[from]);
    r->md[to] = r->md[from];
    r->md[to].copied = true;
    if (!succeeded(r))
        drop_md(r, to);
    return succeeded(r);
}

bool free_md(run *r)
{
    int slot = any_md(r);

    ON_BOTH (r, "EVP_MD_CTX_reset(md%d)", slot)
        s->result = EVP_MD_CTX_reset(s->md[slot]);
    drop_md(r, slot);
    return succeeded(r);
}
