#include "commands/ieee1609/fields.h"

#include <stdlib.h>
#include <string.h>

#include "io/report.h"
#include "keys/identity.h"
#include "keys/key.h"

enum {
    DEFAULT_DAYS = 30,
    MOST_DAYS = 100 * 366,
    HOUR = 3600,
    MOST_NAME_BYTES = 255,
    LINKAGE_BYTES = 9,
    MOST_BITMAP_BYTES = 31,
    MOST_COUNTRY = 999
};

static bool take_word(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;

    *text += found ? strlen(word) : 0;
    return found;
}

static bool take_octets(cli_fields *all, const char **text, tauec_ieee1609_bytes *bytes)
{
    uint8_t *out = all->octets + all->octet_count;
    bool good = cli_take_hex(text, out, &bytes->len, sizeof(all->octets) - all->octet_count);

    bytes->data = out;
    all->octet_count += bytes->len;
    return good;
}

static bool take_bitmap(cli_fields *all, const char **text, tauec_ieee1609_bytes *bytes)
{
    return take_octets(all, text, bytes) && bytes->len > 0 && bytes->len <= MOST_BITMAP_BYTES;
}

static size_t list_length(const cli_args *args, const char *option)
{
    size_t count = cli_arg_count(args, option);

    if (count > CLI_MOST_ITEMS)
        cli_fail("--%s may be given at most %d times", option, CLI_MOST_ITEMS);
    return count;
}

static void read_id(cli_fields *all, const cli_args *args)
{
    const char *name = cli_arg(args, "name"), *text = cli_arg(args, "linkage");
    tauec_ieee1609_fields *fields = &all->fields;
    uint64_t period;

    cli_arg_excludes(args, "name", "linkage");
    if (name != NULL) {
        fields->id_type = TAUEC_IEEE1609_ID_NAME;
        fields->id = (tauec_ieee1609_bytes){(const uint8_t *)name, strlen(name)};
        if (fields->id.len > MOST_NAME_BYTES || !cli_is_utf8(fields->id.data, fields->id.len))
            cli_fail("bad --name; give at most %d bytes of UTF-8", MOST_NAME_BYTES);
    } else if (text != NULL) {
        if (!cli_take_number(&text, &period, UINT16_MAX) || !take_word(&text, ":") ||
            !take_octets(all, &text, &fields->id) || *text != '\0' ||
            fields->id.len != LINKAGE_BYTES)
            cli_fail("bad --linkage '%s'; give the period, a colon and 18 hex digits",
                     cli_arg(args, "linkage"));
        fields->id_type = TAUEC_IEEE1609_ID_LINKAGE;
        fields->linkage_period = (uint16_t)period;
    }
}

/* A duration is 16 bits of some unit. This takes the finest that fits, and rounds down. */
static void set_duration(tauec_ieee1609_fields *fields, uint64_t seconds)
{
    fields->unit = TAUEC_IEEE1609_SECONDS;
    while (seconds > UINT16_MAX || (fields->unit < TAUEC_IEEE1609_HOURS && seconds % 60 == 0)) {
        seconds /= 60; /* to minutes, hours, and then sixty hours */
        fields->unit++;
    }
    fields->duration = (uint16_t)seconds;
}

static void read_validity(tauec_ieee1609_fields *fields, const cli_args *args,
                          const tauec_ieee1609_cert *issuer)
{
    const uint64_t start = cli_arg_ieee1609_time(args, "not-before") / CLI_MICROSECONDS;
    const uint64_t issuers_end = issuer != NULL ? issuer->valid_until / CLI_MICROSECONDS : 0;
    uint64_t seconds =
        cli_arg_number(args, "days", 1, MOST_DAYS, DEFAULT_DAYS) * CLI_SECONDS_PER_DAY;

    if (start > UINT32_MAX)
        cli_fail("a certificate of IEEE 1609.2 must begin before 2140; check --not-before");
    if (!cli_has(args, "days") && start < issuers_end && issuers_end - start < seconds)
        seconds = issuers_end - start;
    fields->start = (uint32_t)start;
    set_duration(fields, seconds);
}

/* N, N:BITMAP or N:opaque=HEX */
static bool parse_permission(cli_fields *all, tauec_ieee1609_permission *permission,
                             const char *text)
{
    bool good = cli_take_number(&text, &permission->psid, UINT64_MAX);

    if (take_word(&text, ":opaque=")) {
        permission->type = TAUEC_IEEE1609_SSP_OPAQUE;
        good &= take_octets(all, &text, &permission->ssp);
    } else if (take_word(&text, ":")) {
        permission->type = TAUEC_IEEE1609_SSP_BITMAP;
        good &= take_bitmap(all, &text, &permission->ssp);
    }
    return good && *text == '\0';
}

static void read_permissions(cli_fields *all, const cli_args *args)
{
    const size_t count = list_length(args, "psid");

    for (size_t i = 0; i < count; i++) {
        const char *text = cli_arg_at(args, "psid", i);

        if (!parse_permission(all, &all->permissions[i], text))
            cli_fail("bad --psid '%s'; use the likes of 32, 36:01fffc or 32:opaque=0a0b", text);
        for (size_t j = 0; j < i; j++)
            if (all->permissions[j].psid == all->permissions[i].psid)
                cli_fail("--psid '%s' repeats an application; give each once", text);
    }
    all->fields.app_permissions = (tauec_ieee1609_list){.items = all->permissions, .count = count};
}

/* N, N:VALUE/MASK or N:opaque=HEX,HEX... */
static bool parse_range(cli_fields *all, tauec_ieee1609_range *range, const char *text)
{
    bool good = cli_take_number(&text, &range->psid, UINT64_MAX);

    if (take_word(&text, ":opaque=")) {
        range->type = TAUEC_IEEE1609_SSP_OPAQUE;
        range->opaque.items = all->opaques + all->opaque_count;
        do {
            good = good && all->opaque_count < CLI_MOST_ITEMS &&
                   take_octets(all, &text, &all->opaques[all->opaque_count++]);
            range->opaque.count++;
        } while (take_word(&text, ","));
    } else if (take_word(&text, ":")) {
        range->type = TAUEC_IEEE1609_SSP_BITMAP;
        good = good && take_bitmap(all, &text, &range->value) && take_word(&text, "/") &&
               take_bitmap(all, &text, &range->mask) && range->mask.len == range->value.len;
    }
    return good && *text == '\0';
}

static tauec_ieee1609_group read_chain_length(const cli_args *args)
{
    tauec_ieee1609_group group = {
        .min_chain_length = 1, .chain_length_range = -1, .ee_type = TAUEC_IEEE1609_EE_APP};
    const char *text = cli_arg(args, "chain-length");
    uint64_t min, max;

    cli_arg_needs(args, "chain-length", "grant");
    if (text == NULL)
        return group;

    bool good = cli_take_number(&text, &min, UINT8_MAX);

    max = min;
    if (take_word(&text, "-"))
        good &= cli_take_number(&text, &max, UINT8_MAX);
    if (!good || *text != '\0' || min == 0 || max < min)
        cli_fail("bad --chain-length '%s'; use the likes of 2 or 1-3, from 1 on",
                 cli_arg(args, "chain-length"));
    group.min_chain_length = (int64_t)min;
    group.chain_length_range = (int64_t)(max - min);
    return group;
}

static void read_grants(cli_fields *all, const cli_args *args)
{
    const tauec_ieee1609_group lengths = read_chain_length(args);
    const size_t count = list_length(args, "grant");
    size_t listed = 0, groups = 0;

    for (size_t i = 0; i < count; i++) {
        const char *text = cli_arg_at(args, "grant", i);

        if (strcmp(text, "all") != 0 && !parse_range(all, &all->ranges[listed++], text))
            cli_fail("bad --grant '%s'; use the likes of all, 32, 36:01fffc/ff0003 or "
                     "32:opaque=0a,0b",
                     text);
    }
    if (listed > 0) {
        all->groups[groups] = lengths;
        all->groups[groups++].ranges = (tauec_ieee1609_list){.items = all->ranges, .count = listed};
    }
    if (listed < count) {
        all->groups[groups] = lengths;
        all->groups[groups++].type = TAUEC_IEEE1609_GROUP_ALL;
    }
    all->fields.issue_permissions = (tauec_ieee1609_list){.items = all->groups, .count = groups};
}

static void read_countries(cli_fields *all, const cli_args *args)
{
    const size_t count = list_length(args, "country");
    uint64_t code;

    for (size_t i = 0; i < count; i++) {
        const char *text = cli_arg_at(args, "country", i);

        if (!cli_take_number(&text, &code, MOST_COUNTRY) || *text != '\0')
            cli_fail("bad --country '%s'; give its UN M.49 code, such as 276 for Germany",
                     cli_arg_at(args, "country", i));
        all->countries[i] = (tauec_ieee1609_country){.code = (uint16_t)code, .whole = true};
    }
    if (count > 0)
        all->fields.region =
            (tauec_ieee1609_region){.type = TAUEC_IEEE1609_REGION_COUNTRIES,
                                    .countries = {.items = all->countries, .count = count}};
}

static void read_encryption_key(tauec_ieee1609_point *point, const cli_args *args)
{
    const char *path = cli_arg(args, "encryption-key");

    if (path == NULL)
        return;

    tauec_pubkey *key = cli_read_pubkey(args, path);

    *point = (tauec_ieee1609_point){.curve = tauec_pubkey_curve(key), .len = sizeof(point->data)};
    if (point->curve != tauec_curve_find("P-256") &&
        point->curve != tauec_curve_find("brainpoolP256r1"))
        cli_fail("%s is on %s, but IEEE 1609.2 encrypts on P-256 and brainpoolP256r1 only",
                 cli_input_name(path), tauec_curve_name(point->curve));
    cli_check(
        tauec_pubkey_to_bytes(cli_ctx(), point->data, &point->len, key, TAUEC_POINT_COMPRESSED),
        cli_input_name(path));
    tauec_pubkey_free(key);
}

cli_fields *cli_arg_fields(const cli_args *args, const tauec_ieee1609_cert *issuer)
{
    if (!cli_has(args, "psid") && !cli_has(args, "grant"))
        cli_fail("the certificate would allow nothing; give --psid N, or --grant for an authority");

    cli_fields *all = cli_allocated(calloc(1, sizeof(*all)));

    read_id(all, args);
    read_validity(&all->fields, args, issuer);
    read_countries(all, args);
    read_permissions(all, args);
    read_grants(all, args);
    read_encryption_key(&all->fields.encryption_key, args);
    return all;
}
