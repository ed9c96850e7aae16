/* Moves on an EVP_PKEY_CTX, whatever its operation; and those that check and generate keys. */
#include "moves.h"

typedef int initialiser(EVP_PKEY_CTX *ctx, const OSSL_PARAM params[]);

static int keygen_init(EVP_PKEY_CTX *ctx, const OSSL_PARAM params[])
{
    return EVP_PKEY_keygen_init(ctx) > 0 && EVP_PKEY_CTX_set_params(ctx, params) > 0;
}

static int paramgen_init(EVP_PKEY_CTX *ctx, const OSSL_PARAM params[])
{
    return EVP_PKEY_paramgen_init(ctx) > 0 && EVP_PKEY_CTX_set_params(ctx, params) > 0;
}

static const struct operation {
    int id;
    const char *name;
    initialiser *init;
    const menu *menu;
} kinds[] = {
    {EVP_PKEY_OP_KEYGEN, "keygen", keygen_init, keygen_menu},
    {EVP_PKEY_OP_PARAMGEN, "paramgen", paramgen_init, keygen_menu},
    {EVP_PKEY_OP_SIGN, "sign", EVP_PKEY_sign_init_ex, signature_menu},
    {EVP_PKEY_OP_VERIFY, "verify", EVP_PKEY_verify_init_ex, signature_menu},
    {EVP_PKEY_OP_DERIVE, "derive", EVP_PKEY_derive_init_ex, exchange_menu},
#if HAVE_KEM
    {EVP_PKEY_OP_ENCAPSULATE, "encapsulate", EVP_PKEY_encapsulate_init, kem_menu},
    {EVP_PKEY_OP_DECAPSULATE, "decapsulate", EVP_PKEY_decapsulate_init, kem_menu},
#endif
#if HAVE_FIXED_HASH
    {EVP_PKEY_OP_SIGNMSG, "sign_message", NULL, signature_menu},
    {EVP_PKEY_OP_VERIFYMSG, "verify_message", NULL, signature_menu},
#endif
};

/* A context that has no operation is offered the parameters of the first. */
static const struct operation *kind_of(int id)
{
    for (size_t i = 0; i < COUNT(kinds); i++)
        if (kinds[i].id == id)
            return &kinds[i];
    return kinds;
}

static void remember_seed(history *h, param_list *list)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate(list->params, "ikme");

    if (p || (p = OSSL_PARAM_locate(list->params, "dhkem-ikm")))
        h->seeded = p->data_size != 0;
}

#if HAVE_FIXED_HASH
static void init_fixed_hash(run *r, int slot, const struct operation *op, const param_list *list)
{
    word hash = draw_word(r, "SHA256|SHA2-256|SHA1|SHA224|SHA384|SHA512|SHA3-224|SHA3-256|"
                             "SHA3-384|SHA3-512");
    char name[LINE] = "ECDSA";

    if (!one_in(r, 12))
        append(name, "-%s", hash.text);
    ON_BOTH (r, "EVP_PKEY_%s_init(ctx%d, %s, %s)", op->name, slot, name, list->text) {
        EVP_SIGNATURE *algorithm = EVP_SIGNATURE_fetch(s->world->libctx, name, NULL);

        s->result = (op->id == EVP_PKEY_OP_SIGN     ? EVP_PKEY_sign_init_ex2
                     : op->id == EVP_PKEY_OP_VERIFY ? EVP_PKEY_verify_init_ex2
                     : op->id == EVP_PKEY_OP_SIGNMSG
                         ? EVP_PKEY_sign_message_init
                         : EVP_PKEY_verify_message_init)(s->ctx[slot], algorithm, list->params);
        EVP_SIGNATURE_free(algorithm);
    }
}
#endif

#if HAVE_KEM
static void init_with_sender(run *r, int slot, const struct operation *op, const param_list *list,
                             int sender)
{
    ON_BOTH (r, "EVP_PKEY_auth_%s_init(ctx%d, key%d, %s)", op->name, slot, sender, list->text)
        s->result = (op->id == EVP_PKEY_OP_ENCAPSULATE ? EVP_PKEY_auth_encapsulate_init
                                                       : EVP_PKEY_auth_decapsulate_init)(
            s->ctx[slot], s->key[sender], list->params);
}
#endif

static void call_init(run *r, int slot, const struct operation *op, const param_list *list)
{
#if HAVE_FIXED_HASH
    if (!op->init || (op->menu == signature_menu && one_in(r, 4))) {
        init_fixed_hash(r, slot, op, list);
        return;
    }
#endif
#if HAVE_KEM
    /* libcrypto leaks a method if it fails to export the sender's key to another provider. */
    int sender = op->menu == kem_menu && one_in(r, 2) ? some_key(r) : -1;
    if (sender >= 0 && !is_default_key(r, sender)) {
        init_with_sender(r, slot, op, list, sender);
        return;
    }
#endif
    ON_BOTH (r, "EVP_PKEY_%s_init(ctx%d, %s)", op->name, slot, list->text)
        s->result = op->init(s->ctx[slot], list->params);
}

static bool init(run *r, int slot, const struct operation *op)
{
    param_list list = {0};

    if (op->menu == keygen_menu && !one_in(r, 4))
        add_group(r, &list, r->group);
    if (op->menu == kem_menu && !one_in(r, 10))
        add_drawn(r, &list, r->group, kem_menu);
    if (op->menu == exchange_menu && one_in(r, 3))
        for (int i = 1; i <= 3; i++) /* all that the KDF needs */
            add_drawn(r, &list, r->group, &exchange_menu[i]);
    add_some(r, &list, op->menu, below(r, 3));

    call_init(r, slot, op, &list);
    r->ctx[slot] = (history){.operation = succeeded(r) ? op->id : 0};
    if (succeeded(r))
        remember_seed(&r->ctx[slot], &list);
    else if (list.count > 1 || op->menu == keygen_menu) /* part of the list may have been applied */
        drop_ctx(r, slot);
    return succeeded(r);
}

static void new_ctx(run *r, int slot, bool with_key)
{
    int key = some_key(r);

    drop_ctx(r, slot);
    ON_BOTH (r, with_key ? "ctx%d = EVP_PKEY_CTX_new(key%d)" : "ctx%d = EVP_PKEY_CTX_new(EC)", slot,
             key) {
        s->ctx[slot] = with_key ? EVP_PKEY_CTX_new_from_pkey(s->world->libctx, s->key[key], NULL)
                                : EVP_PKEY_CTX_new_from_name(s->world->libctx, "EC", NULL);
        s->result = s->ctx[slot] != NULL;
    }
}

int some_ctx(run *r, int operation)
{
    int slot = below(r, SLOTS);

    if (r->stock.ctx[slot] && (!operation || one_in(r, 15)))
        return slot;
    for (int i = 0; operation && i < SLOTS; i++)
        if (r->ctx[i].operation == operation && !one_in(r, 4))
            return i;

    const struct operation *op = operation ? kind_of(operation) : &PICK(r, kinds);
    do {
        new_ctx(r, slot, op->menu != keygen_menu || one_in(r, 2));
        init(r, slot, op);
    } while (!r->stock.ctx[slot] && !r->diverged);
    return slot;
}

bool reinit_ctx(run *r)
{
    int slot = some_ctx(r, 0);
    const struct operation *op = one_in(r, 2) ? kind_of(r->ctx[slot].operation) : &PICK(r, kinds);

    /* libcrypto crashes when a context without a key starts anything but a generation. */
    if (r->diverged || (op->menu != keygen_menu && !EVP_PKEY_CTX_get0_pkey(r->stock.ctx[slot])))
        return false;
    return init(r, slot, op);
}

bool set_ctx_params(run *r)
{
    int slot = some_ctx(r, 0);
    param_list list = {0};

    add_some(r, &list, kind_of(r->ctx[slot].operation)->menu, 1 + one_in(r, 3));
    ON_BOTH (r, "EVP_PKEY_CTX_set_params(%sctx%d, %s)", r->ctx[slot].finished ? "finished " : "",
             slot, list.text)
        s->result = EVP_PKEY_CTX_set_params(s->ctx[slot], list.params);
    if (succeeded(r))
        remember_seed(&r->ctx[slot], &list);
    else if (list.count > 1 || r->ctx[slot].seeded)
        drop_ctx(r, slot);
    return succeeded(r);
}

bool get_ctx_param(run *r)
{
    int slot = some_ctx(r, 0);
    OSSL_PARAM params[2];
    request q;

    if (r->diverged)
        return false;
    draw_request(r, &q, EVP_PKEY_CTX_gettable_params(r->stock.ctx[slot]));
    if (reads_freed_memory(&q, &r->ctx[slot]))
        return false;
    ON_BOTH (r, "EVP_PKEY_CTX_get_params(ctx%d, %s)", slot, q.text) {
        prepare_request(s, params, &q);
        s->result = EVP_PKEY_CTX_get_params(s->ctx[slot], params);
        note_answer(s, params);
    }
    return succeeded(r);
}

bool list_ctx_params(run *r)
{
    int slot = some_ctx(r, 0);
    const EVP_PKEY_CTX *stock = r->stock.ctx[slot], *ours = r->ours.ctx[slot];

    if (r->diverged)
        return false;
    compare_lists(r, "EVP_PKEY_CTX_gettable_params", EVP_PKEY_CTX_gettable_params(stock),
                  EVP_PKEY_CTX_gettable_params(ours));
    compare_lists(r, "EVP_PKEY_CTX_settable_params", EVP_PKEY_CTX_settable_params(stock),
                  EVP_PKEY_CTX_settable_params(ours));
    return succeeded(r);
}

bool dup_ctx(run *r)
{
    int from = some_ctx(r, 0), to = (from + 1) % SLOTS;

    drop_ctx(r, to);
    ON_BOTH (r, "ctx%d = EVP_PKEY_CTX_dup(ctx%d)", to, from)
        s->result = (s->ctx[to] = EVP_PKEY_CTX_dup(s->ctx[from])) != NULL;
    if (succeeded(r))
        r->ctx[to] = r->ctx[from];
    r->ctx[to].copied = true;
    return succeeded(r);
}

bool free_ctx(run *r)
{
    int slot = some_ctx(r, 0);

    ON_BOTH (r, "EVP_PKEY_CTX_free(ctx%d)", slot) {
        EVP_PKEY_CTX_free(s->ctx[slot]);
        s->ctx[slot] = NULL;
        s->result = 1;
    }
    r->ctx[slot] = (history){0};
    return succeeded(r);
}

bool check_key(run *r)
{
    static const struct check {
        const char *name;
        int (*call)(EVP_PKEY_CTX *);
    } checks[] = {
        {"check", EVP_PKEY_check},
        {"param_check", EVP_PKEY_param_check},
        {"param_check_quick", EVP_PKEY_param_check_quick},
        {"public_check", EVP_PKEY_public_check},
        {"public_check_quick", EVP_PKEY_public_check_quick},
        {"private_check", EVP_PKEY_private_check},
        {"pairwise_check", EVP_PKEY_pairwise_check},
    };
    const struct check *check = &PICK(r, checks);
    int slot = some_ctx(r, 0);

    ON_BOTH (r, "EVP_PKEY_%s(ctx%d)", check->name, slot)
        s->result = check->call(s->ctx[slot]);
    return succeeded(r);
}

/* Random keys cannot be compared, so stock checks ours and then goes on with a copy of it. */
static bool share_random_key(run *r, int slot)
{
    compare_exports(r, slot, EVP_PKEY_KEY_PARAMETERS);
    if (r->diverged)
        return false;

    EVP_PKEY *copy = transfer(r->stock.world, r->ours.key[slot], EVP_PKEY_KEYPAIR);
    ON_BOTH (r, "stock's EVP_PKEY_pairwise_check(key%d)", slot) {
        EVP_PKEY *key = s == &r->ours && copy ? copy : s->key[slot];

        s->result = passes(s == &r->ours && !copy ? s->world : r->stock.world, key,
                           EVP_PKEY_pairwise_check);
    }

    /* Stock does not import keys on SM2's curve, nor export a seed. */
    buffer seed = get_octets(r->stock.key[slot], "seed"), copied = get_octets(copy, "seed");
    EVP_PKEY_free(r->stock.key[slot]);
    r->stock.key[slot] = copy;
    if (!copy || (seed.len + copied.len != 0 && !same(&seed, &copied)))
        drop_key(r, slot);
    return succeeded(r);
}

bool generate_key(run *r)
{
    int slot = some_ctx(r, one_in(r, 5) ? EVP_PKEY_OP_PARAMGEN : EVP_PKEY_OP_KEYGEN);
    int key = below(r, SLOTS);

    drop_key(r, key);
    ON_BOTH (r, "key%d = EVP_PKEY_generate(ctx%d)", key, slot)
        s->result = EVP_PKEY_generate(s->ctx[slot], &s->key[key]);
    r->ctx[slot].finished = true;
    if (!succeeded(r))
        return false;
    if (r->ctx[slot].seeded || r->ctx[slot].operation == EVP_PKEY_OP_PARAMGEN)
        return compare_exports(r, key, EVP_PKEY_KEYPAIR);
    return share_random_key(r, key);
}
