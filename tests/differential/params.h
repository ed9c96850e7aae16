/* Lists of parameters to set, and the comparison of those that come back. */
#ifndef TAUEC_TESTS_DIFFERENTIAL_PARAMS_H
#define TAUEC_TESTS_DIFFERENTIAL_PARAMS_H

#include "draw.h"

typedef enum {
    TEXT,
    INT,
    SIZE,
    OCTETS, /* the value is a length */
    POINT,  /* the value is a kind for make_point */
    SCALAR  /* the value is a kind for make_scalar */
} param_type;

/* A menu is an array of these, which ends with a NULL name. */
typedef struct {
    const char *name;
    param_type type;
    const char *good, *bad; /* lists for draw_word */
} menu;

extern const menu key_menu[], keygen_menu[], signature_menu[], exchange_menu[], kem_menu[],
    digest_menu[];

#define MAX_PARAMS 16

/* It starts as {0}, and must not be copied. */
typedef struct {
    OSSL_PARAM params[MAX_PARAMS + 1];
    _Alignas(size_t) buffer values[MAX_PARAMS];
    int count;
    bool has_fault;
    char text[LINE];
} param_list;

/* Each of these adds to a list. The bytes of a number are in the host's order. */
void add_bytes(param_list *list, const char *name, unsigned type, const void *data, size_t len);
void add_number(param_list *list, const char *name, const BIGNUM *number);
void add_value(param_list *list, const EC_GROUP *group, const char *name, param_type type,
               const char *value);

/* A list gets at most one bad value or type, because the order of the checks is not a contract. */
void add_drawn(run *r, param_list *list, const EC_GROUP *group, const menu *item);
void add_some(run *r, param_list *list, const menu *items, int count);

/* The group by name, or sometimes by its numbers. */
void add_group(run *r, param_list *list, const EC_GROUP *group);

/* A request for one parameter, which may have the wrong type or too little room. */
typedef struct {
    word name;
    unsigned type;
    int room;
    char text[LINE];
} request;

void draw_request(run *r, request *q, const OSSL_PARAM *gettable);

/* In OpenSSL 3.0, a copied context's algorithm identifier lies in the original. */
bool reads_freed_memory(const request *q, const history *h);

/* Fills params[0] and ends the list. */
void prepare_request(side *s, OSSL_PARAM params[2], const request *q);
void note_answer(side *s, const OSSL_PARAM *p);

/* Compares two lists name by name, with the values too if they have any. */
void compare_lists(run *r, const char *what, const OSSL_PARAM *stock, const OSSL_PARAM *ours);

#endif
