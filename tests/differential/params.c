#include "params.h"

#include <openssl/objects.h>
#include <stdlib.h>
#include <string.h>

/* Setting */

void add_bytes(param_list *list, const char *name, unsigned type, const void *data, size_t len)
{
    uint8_t *value = memcpy(list->values[list->count].data, data, len);

    list->params[list->count++] = (OSSL_PARAM)OSSL_PARAM_DEFN(name, type, value, len);
}

void add_number(param_list *list, const char *name, const BIGNUM *number)
{
    uint8_t bytes[128];
    int len = BN_is_zero(number) ? 1 : BN_num_bytes(number);

    BN_bn2nativepad(number, bytes, len);
    add_bytes(list, name, OSSL_PARAM_UNSIGNED_INTEGER, bytes, len);
}

void add_value(param_list *list, const EC_GROUP *group, const char *name, param_type type,
               const char *value)
{
    int number = (int)strtol(value, NULL, 10);
    size_t size = number;

    append(list->text, "%s%s=%s", *list->text ? " " : "", name, value);
    if (type == TEXT) {
        add_bytes(list, name, OSSL_PARAM_UTF8_STRING, value, strlen(value));
    } else if (type == INT) {
        add_bytes(list, name, OSSL_PARAM_INTEGER, &number, sizeof number);
    } else if (type == SIZE) {
        add_bytes(list, name, OSSL_PARAM_UNSIGNED_INTEGER, &size, sizeof size);
    } else if (type == OCTETS) {
        add_bytes(list, name, OSSL_PARAM_OCTET_STRING, message, size);
    } else if (type == POINT) {
        buffer point = make_point(group, value);

        add_bytes(list, name, OSSL_PARAM_OCTET_STRING, point.data, point.len);
    } else {
        BIGNUM *scalar = make_scalar(group, value);

        add_number(list, name, scalar);
        BN_free(scalar);
    }
}

void add_drawn(run *r, param_list *list, const EC_GROUP *group, const menu *item)
{
    if (OSSL_PARAM_locate(list->params, item->name))
        return;
    if (list->has_fault || !one_in(r, 8)) {
        add_value(list, group, item->name, item->type, draw_word(r, item->good).text);
        return;
    }
    list->has_fault = true;
    if (one_in(r, 4))
        add_value(list, group, item->name, item->type == TEXT ? INT : TEXT, "mistyped");
    else
        add_value(list, group, item->name, item->type, draw_word(r, item->bad).text);
}

void add_some(run *r, param_list *list, const menu *items, int count)
{
    size_t choices = 1;

    while (items[choices].name)
        choices++;
    while (count-- > 0)
        add_drawn(r, list, r->group, &items[below(r, choices)]);
}

/* With another generator, the numbers are those of no named curve. */
static void add_explicit_group(param_list *list, const EC_GROUP *group, bool other_generator)
{
    BIGNUM *p = BN_new(), *a = BN_new(), *b = BN_new();
    buffer generator = make_point(group, "second");

    if (!other_generator)
        generator.len =
            EC_POINT_point2oct(group, EC_GROUP_get0_generator(group), POINT_CONVERSION_UNCOMPRESSED,
                               generator.data, sizeof generator.data, NULL);
    EC_GROUP_get_curve(group, p, a, b, NULL);
    add_value(list, group, "field-type", TEXT, OBJ_nid2sn(EC_GROUP_get_field_type(group)));
    add_number(list, "p", p);
    add_number(list, "a", a);
    add_number(list, "b", b);
    add_number(list, "order", EC_GROUP_get0_order(group));
    add_number(list, "cofactor", EC_GROUP_get0_cofactor(group));
    add_bytes(list, "generator", OSSL_PARAM_OCTET_STRING, generator.data, generator.len);
    append(list->text, " numbers=%s generator=%s", OBJ_nid2sn(EC_GROUP_get_curve_name(group)),
           other_generator ? "other" : "usual");
    BN_free(p);
    BN_free(a);
    BN_free(b);
}

void add_group(run *r, param_list *list, const EC_GROUP *group)
{
    const menu name = {"group", TEXT, OBJ_nid2sn(EC_GROUP_get_curve_name(group)), "unknown|"};

    if (one_in(r, 12))
        add_explicit_group(list, group, one_in(r, 2));
    else
        add_drawn(r, list, group, &name);
}

/* Getting */

void draw_request(run *r, request *q, const OSSL_PARAM *gettable)
{
    static const unsigned types[] = {OSSL_PARAM_INTEGER, OSSL_PARAM_UNSIGNED_INTEGER,
                                     OSSL_PARAM_UTF8_STRING, OSSL_PARAM_OCTET_STRING};
    static const int odd_rooms[] = {NO_BUFFER, NO_BUFFER, 1, 4, 8};
    size_t count = 0;

    while (gettable && gettable[count].key)
        count++;
    const OSSL_PARAM *p = count && !one_in(r, 20) ? &gettable[below(r, count)] : NULL;
    q->name = draw_word(r, p ? p->key : "unknown|digest|group");
    q->type = p && !one_in(r, 10) ? p->data_type : PICK(r, types);
    q->room = p && p->data_size ? (int)p->data_size : 200;
    if (q->type != OSSL_PARAM_OCTET_PTR && one_in(r, 5))
        q->room = PICK(r, odd_rooms);
    q->text[0] = '\0';
    append(q->text, "%s, type %u, room %d", q->name.text, q->type, q->room);
}

bool reads_freed_memory(const request *q, const history *h)
{
    return !OPENSSL_VERSION_PREREQ(3, 4) && h->copied && strcmp(q->name.text, "algorithm-id") == 0;
}

void prepare_request(side *s, OSSL_PARAM params[2], const request *q)
{
    offer_buffer(s, q->room);
    params[0] = (OSSL_PARAM)OSSL_PARAM_DEFN(q->name.text, q->type, s->out, s->out_len);
    params[1] = OSSL_PARAM_construct_end();
}

static void note_value(side *s, const OSSL_PARAM *p, size_t len)
{
    if (p->data_type == OSSL_PARAM_UTF8_STRING)
        append(s->output, "%.*s", (int)len, (const char *)p->data);
    else
        append_hex(s->output, p->data_type == OSSL_PARAM_OCTET_PTR ? *(void **)p->data : p->data,
                   len);
}

void note_answer(side *s, const OSSL_PARAM *p)
{
    if (s->result <= 0 || !OSSL_PARAM_modified(p))
        return;
    append(s->output, "%zu bytes ", p->return_size);
    if (p->data && (p->return_size <= p->data_size || p->data_type == OSSL_PARAM_OCTET_PTR))
        note_value(s, p, p->return_size);
}

static void compare_entry(run *r, const char *what, const char *name, const OSSL_PARAM *stock,
                          const OSSL_PARAM *ours)
{
    ON_BOTH (r, "%s has %s", what, name) {
        const OSSL_PARAM *p = OSSL_PARAM_locate_const(s == &r->stock ? stock : ours, name);

        s->result = 1;
        append(s->output, p ? "type %u " : "no", p ? p->data_type : 0);
        if (p && p->data)
            note_value(s, p, p->data_size);
    }
    totals->calls -= !r->diverged; /* it is part of the call that made the lists */
}

void compare_lists(run *r, const char *what, const OSSL_PARAM *stock, const OSSL_PARAM *ours)
{
    for (const OSSL_PARAM *p = stock; p && p->key; p++)
        compare_entry(r, what, p->key, stock, ours);
    for (const OSSL_PARAM *p = ours; p && p->key; p++)
        if (!OSSL_PARAM_locate_const(stock, p->key))
            compare_entry(r, what, p->key, stock, ours);
}
