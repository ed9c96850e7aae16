#include "keymgmt/options.h"

#include <string.h>

#include "ossl/policy.h"
#include "params.h"

const prov_options prov_default_options = {.form = TAUEC_POINT_UNCOMPRESSED, .include_public = 1};

int prov_default_encoding(const tauec_curve *curve)
{
    return tauec_curve_is(curve, SN_ipsec3) || tauec_curve_is(curve, SN_ipsec4)
               ? PROV_ENCODING_EXPLICIT
               : PROV_ENCODING_NAMED;
}

#define MAX_CHOICES (TAUEC_POINT_HYBRID + 1)

/* A parameter that takes one of a few words, each listed at the index that is its value. */
typedef struct {
    const char *name;
    const char *words[MAX_CHOICES];
} choice;

static const choice forms = {
    OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT,
    {
        [TAUEC_POINT_COMPRESSED] = OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_COMPRESSED,
        [TAUEC_POINT_UNCOMPRESSED] = OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_UNCOMPRESSED,
        [TAUEC_POINT_HYBRID] = OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_HYBRID,
    },
};

static const choice encodings = {
    OSSL_PKEY_PARAM_EC_ENCODING,
    {
        [PROV_ENCODING_NAMED] = OSSL_PKEY_EC_ENCODING_GROUP,
        [PROV_ENCODING_EXPLICIT] = OSSL_PKEY_EC_ENCODING_EXPLICIT,
    },
};

static const choice group_checks = {
    OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE,
    {
        [PROV_CHECK_DEFAULT] = OSSL_PKEY_EC_GROUP_CHECK_DEFAULT,
        [PROV_CHECK_NAMED] = OSSL_PKEY_EC_GROUP_CHECK_NAMED,
        [PROV_CHECK_NAMED_NIST] = OSSL_PKEY_EC_GROUP_CHECK_NAMED_NIST,
    },
};

static bool read_choice(int *value, const OSSL_PARAM params[], const choice *c)
{
    prov_text word = {0};

    if (!prov_read_text(&word, params, c->name))
        return false;
    for (int i = 0; word.value && i < MAX_CHOICES; i++) {
        if (c->words[i] && OPENSSL_strcasecmp(word.value, c->words[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return word.value == NULL;
}

static bool read_flag(int *flag, const OSSL_PARAM params[], const char *name)
{
    int value = *flag;

    if (!prov_read_int(&value, params, name) || value < 0 || value > 1)
        return false;
    *flag = value;
    return true;
}

static bool read_seed(prov_options *options, const OSSL_PARAM params[])
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_EC_SEED);

    if (!p)
        return true;
    if (p->data_type != OSSL_PARAM_OCTET_STRING || p->data_size > sizeof options->seed.bytes)
        return false;
    options->seed.given = true;
    options->seed.len = p->data ? p->data_size : 0;
    if (p->data)
        memcpy(options->seed.bytes, p->data, p->data_size);
    return true;
}

static bool read_curve_options(prov_options *options, const OSSL_PARAM params[])
{
    return read_choice(&options->form, params, &forms) &&
           read_choice(&options->encoding, params, &encodings) &&
           read_flag(&options->decoded_from_explicit, params,
                     OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS) &&
           read_seed(options, params);
}

static bool read_other_options(prov_options *options, const OSSL_PARAM params[])
{
    if (!prov_read_int(&options->include_public, params, OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC))
        return false;
    options->include_public = options->include_public != 0;
    return read_choice(&options->group_check, params, &group_checks) &&
           read_flag(&options->cofactor_ecdh, params, OSSL_PKEY_PARAM_USE_COFACTOR_ECDH);
}

bool prov_options_read(prov_options *options, const OSSL_PARAM params[], int selection)
{
    return read_curve_options(options, params) &&
           (!(selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS) ||
            read_other_options(options, params));
}

static OSSL_PARAM list_choice(const choice *c, int value)
{
    return OSSL_PARAM_construct_utf8_string(c->name, (char *)c->words[value], 0);
}

static OSSL_PARAM list_flag(const char *name, const int *flag)
{
    return OSSL_PARAM_construct_int(name, (int *)flag);
}

OSSL_PARAM *prov_options_list(OSSL_PARAM *list, const prov_options *options, int selection)
{
    *list++ = list_choice(&forms, options->form);
    *list++ = list_choice(&encodings, options->encoding);
    *list++ =
        list_flag(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, &options->decoded_from_explicit);
    if (options->seed.given)
        *list++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_EC_SEED,
                                                    (void *)options->seed.bytes, options->seed.len);
    if (selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS) {
        *list++ = list_choice(&group_checks, options->group_check);
        *list++ = list_flag(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, &options->cofactor_ecdh);
        if (!options->include_public)
            *list++ = list_flag(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, &options->include_public);
    }
    return list;
}
