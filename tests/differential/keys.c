/* Moves on an EVP_PKEY. */
#include "moves.h"

static const int selections[] = {
    EVP_PKEY_KEYPAIR,
    EVP_PKEY_KEYPAIR,
    EVP_PKEY_PUBLIC_KEY,
    EVP_PKEY_KEY_PARAMETERS,
    OSSL_KEYMGMT_SELECT_KEYPAIR,
    OSSL_KEYMGMT_SELECT_KEYPAIR | OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS,
    OSSL_KEYMGMT_SELECT_PRIVATE_KEY | OSSL_KEYMGMT_SELECT_ALL_PARAMETERS,
};

static bool import_into(run *r, int slot)
{
    static const menu scalar = {"priv", SCALAR, GOOD_SCALARS, BAD_SCALARS};
    static const menu point = {"pub", POINT, GOOD_POINTS, BAD_POINTS};
    EC_GROUP *group = one_in(r, 15) ? draw_group(r) : EC_GROUP_dup(r->group);
    int selection = one_in(r, 6) ? PICK(r, selections) : EVP_PKEY_KEYPAIR;
    param_list list = {0};

    add_group(r, &list, group);
    if (!one_in(r, 6))
        add_drawn(r, &list, group, &scalar);
    if (!one_in(r, 8))
        add_drawn(r, &list, group, &point);
    add_some(r, &list, key_menu, one_in(r, 3) ? 2 : 0);
    EC_GROUP_free(group);

    drop_key(r, slot);
    ON_BOTH (r, "key%d = EVP_PKEY_fromdata(%#x, %s)", slot, selection, list.text) {
        EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(s->world->libctx, "EC", NULL);

        if (EVP_PKEY_fromdata_init(ctx) > 0)
            s->result = EVP_PKEY_fromdata(ctx, &s->key[slot], selection, list.params);
        EVP_PKEY_CTX_free(ctx);
    }
    return succeeded(r);
}

bool import_key(run *r)
{
    return import_into(r, below(r, SLOTS));
}

int some_key(run *r)
{
    int slot = below(r, SLOTS);

    while (!r->stock.key[slot] && !r->diverged)
        import_into(r, slot);
    return slot;
}

bool has_point(const run *r, int slot)
{
    return get_octets(r->stock.key[slot], "encoded-pub-key").len != 0;
}

bool is_default_key(const run *r, int slot)
{
    return !r->diverged && EVP_PKEY_get0_provider(r->ours.key[slot]) == r->ours.world->providers[0];
}

bool compare_exports(run *r, int slot, int selection)
{
    OSSL_PARAM *stock = NULL, *ours = NULL;

    ON_BOTH (r, "EVP_PKEY_todata(key%d, %#x)", slot, selection)
        s->result = EVP_PKEY_todata(s->key[slot], selection, s == &r->stock ? &stock : &ours);

    bool ok = succeeded(r);
    if (ok)
        compare_lists(r, "the export", stock, ours);
    OSSL_PARAM_free(stock);
    OSSL_PARAM_free(ours);
    return ok;
}

bool export_key(run *r)
{
    int slot = some_key(r);

    return compare_exports(r, slot, PICK(r, selections));
}

bool get_key_param(run *r)
{
    int slot = some_key(r);
    OSSL_PARAM params[2];
    request q;

    draw_request(r, &q, EVP_PKEY_gettable_params(r->stock.key[slot]));
    ON_BOTH (r, "EVP_PKEY_get_params(key%d, %s)", slot, q.text) {
        prepare_request(s, params, &q);
        s->result = EVP_PKEY_get_params(s->key[slot], params);
        note_answer(s, params);
    }
    return succeeded(r);
}

bool set_key_params(run *r)
{
    static const menu point = {"encoded-pub-key", POINT, GOOD_POINTS, BAD_POINTS};
    int slot = some_key(r);
    param_list list = {0};

    if (one_in(r, 3))
        add_drawn(r, &list, r->group, &point);
    else
        add_some(r, &list, key_menu, 1);
    if (is_default_key(r, slot))
        remark(r, "changes a key of the default provider");
    ON_BOTH (r, "EVP_PKEY_set_params(key%d, %s)", slot, list.text)
        s->result = EVP_PKEY_set_params(s->key[slot], list.params);

    /* When stock refuses a point it may have stored part of it, in a key that contexts share. */
    if (!succeeded(r) && OSSL_PARAM_locate(list.params, point.name))
        r->diverged = true;
    return succeeded(r);
}

bool list_key_params(run *r)
{
    int slot = some_key(r);
    const EVP_PKEY *stock = r->stock.key[slot], *ours = r->ours.key[slot];

    compare_lists(r, "EVP_PKEY_gettable_params", EVP_PKEY_gettable_params(stock),
                  EVP_PKEY_gettable_params(ours));
    compare_lists(r, "EVP_PKEY_settable_params", EVP_PKEY_settable_params(stock),
                  EVP_PKEY_settable_params(ours));
    return succeeded(r);
}

bool describe_key(run *r)
{
    int slot = some_key(r);

    ON_BOTH (r, "EVP_PKEY_get_size(key%d)", slot) {
        s->result = 1;
        append(s->output, "%d", EVP_PKEY_get_size(s->key[slot]));
    }
    ON_BOTH (r, "EVP_PKEY_get_bits(key%d) and the like", slot) {
        EVP_PKEY *key = s->key[slot];
        char digest[64] = "";
        int mandatory = EVP_PKEY_get_default_digest_name(key, digest, sizeof digest);

        s->result = EVP_PKEY_get_bits(key);
        append(s->output, "%s %d, %d bits of security, signs %d, missing %d, digest %s %d",
               EVP_PKEY_get0_type_name(key), EVP_PKEY_get_base_id(key),
               EVP_PKEY_get_security_bits(key), EVP_PKEY_can_sign(key),
               EVP_PKEY_missing_parameters(key), digest, mandatory);
    }
    return succeeded(r);
}

bool dup_key(run *r)
{
    int from = some_key(r), to = (from + 1) % SLOTS;

    drop_key(r, to);
    ON_BOTH (r, "key%d = EVP_PKEY_dup(key%d)", to, from)
        s->result = (s->key[to] = EVP_PKEY_dup(s->key[from])) != NULL;
    return succeeded(r);
}

bool copy_key_parameters(run *r)
{
    int from = some_key(r), to = (from + 1) % SLOTS;

    drop_key(r, to);
    ON_BOTH (r, "key%d = EVP_PKEY_copy_parameters(key%d)", to, from)
        s->result = EVP_PKEY_copy_parameters(s->key[to] = EVP_PKEY_new(), s->key[from]);
    if (!succeeded(r))
        drop_key(r, to);
    return succeeded(r);
}

bool compare_keys(run *r)
{
    int a = some_key(r), b = some_key(r);

    ON_BOTH (r, "EVP_PKEY_parameters_eq(key%d, key%d)", a, b)
        s->result = EVP_PKEY_parameters_eq(s->key[a], s->key[b]);
    ON_BOTH (r, "EVP_PKEY_eq(key%d, key%d)", a, b)
        s->result = EVP_PKEY_eq(s->key[a], s->key[b]);
    return succeeded(r);
}

bool free_key(run *r)
{
    int slot = some_key(r);

    ON_BOTH (r, "EVP_PKEY_free(key%d)", slot) {
        EVP_PKEY_free(s->key[slot]);
        s->key[slot] = NULL;
        s->result = 1;
    }
    return succeeded(r);
}
