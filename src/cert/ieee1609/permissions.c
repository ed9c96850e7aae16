/* PsidSsp, PsidSspRange and PsidGroupPermissions. */
#include "cert/ieee1609/types.h"

#define HAS_SSP 0x80
#define MAX_MASK_BYTES 32

enum {
    SSP_OPAQUE,
    SSP_BITMAP, /* an extension */
    SSP_KINDS
};

enum {
    RANGE_OPAQUE,
    RANGE_ALL,
    RANGE_BITMAP, /* an extension */
    RANGE_KINDS
};

enum {
    HAS_MIN_LENGTH = 0x80,
    HAS_LENGTH_RANGE = 0x40,
    HAS_EE_TYPE = 0x20
};

static void read_permission(tauec_coer_reader *r, void *item)
{
    tauec_ieee1609_permission *permission = item;
    const unsigned present = tauec_coer_preamble(r, 1);

    *permission = (tauec_ieee1609_permission){.psid = tauec_coer_unsigned(r)};
    if (!(present & HAS_SSP))
        return;

    const tauec_coer_choice choice = tauec_coer_choose(r, SSP_BITMAP, SSP_KINDS);

    if (choice.index == SSP_OPAQUE) {
        permission->type = TAUEC_IEEE1609_SSP_OPAQUE;
        permission->ssp = tauec_coer_octets(r, 0, SIZE_MAX);
    } else if (choice.index == SSP_BITMAP) {
        permission->type = TAUEC_IEEE1609_SSP_BITMAP;
        permission->ssp = tauec_coer_octets(r, 0, TAUEC_DOT2_MAX_BITMAP_BYTES);
    } else {
        permission->type = TAUEC_IEEE1609_SSP_UNKNOWN;
    }
    tauec_coer_end_choice(r, choice);
}

static void write_permission(tauec_coer_writer *w, const void *item)
{
    const tauec_ieee1609_permission *permission = item;
    const bool bitmap = permission->type == TAUEC_IEEE1609_SSP_BITMAP;

    tauec_coer_put_fixed(w, permission->type != TAUEC_IEEE1609_SSP_ABSENT ? HAS_SSP : 0, 1);
    tauec_coer_put_unsigned(w, permission->psid);
    if (permission->type == TAUEC_IEEE1609_SSP_ABSENT)
        return;
    tauec_coer_put_require(w, bitmap ? permission->ssp.len <= TAUEC_DOT2_MAX_BITMAP_BYTES
                                     : permission->type == TAUEC_IEEE1609_SSP_OPAQUE);
    tauec_coer_put_choice(w, bitmap ? SSP_BITMAP : SSP_OPAQUE, SSP_BITMAP, 1 + permission->ssp.len);
    tauec_coer_put_octets(w, permission->ssp);
}

const tauec_coer_type tauec_dot2_permission_type = {sizeof(tauec_ieee1609_permission),
                                                    read_permission, write_permission};

static void read_opaque(tauec_coer_reader *r, void *item)
{
    *(tauec_ieee1609_bytes *)item = tauec_coer_octets(r, 0, SIZE_MAX);
}

static void write_opaque(tauec_coer_writer *w, const void *item)
{
    tauec_coer_put_octets(w, *(const tauec_ieee1609_bytes *)item);
}

static const tauec_coer_type opaque_type = {sizeof(tauec_ieee1609_bytes), read_opaque,
                                            write_opaque};

/* A range that is left out and the choice `all` mean the same. */
static void read_range(tauec_coer_reader *r, void *item)
{
    tauec_ieee1609_range *range = item;
    const unsigned present = tauec_coer_preamble(r, 1);

    *range = (tauec_ieee1609_range){.psid = tauec_coer_unsigned(r)};
    if (!(present & HAS_SSP))
        return;

    const tauec_coer_choice choice = tauec_coer_choose(r, RANGE_BITMAP, RANGE_KINDS);

    if (choice.index == RANGE_OPAQUE) {
        range->type = TAUEC_IEEE1609_SSP_OPAQUE;
        range->opaque = tauec_coer_list(r, &opaque_type, &(tauec_ieee1609_bytes){0});
    } else if (choice.index == RANGE_BITMAP) {
        range->type = TAUEC_IEEE1609_SSP_BITMAP;
        range->value = tauec_coer_octets(r, 1, MAX_MASK_BYTES);
        range->mask = tauec_coer_octets(r, 1, MAX_MASK_BYTES);
    } else if (choice.index != RANGE_ALL) {
        range->type = TAUEC_IEEE1609_SSP_UNKNOWN;
    }
    tauec_coer_end_choice(r, choice);
}

static void write_range(tauec_coer_writer *w, const void *item)
{
    const tauec_ieee1609_range *range = item;

    tauec_coer_put_fixed(w, range->type != TAUEC_IEEE1609_SSP_ABSENT ? HAS_SSP : 0, 1);
    tauec_coer_put_unsigned(w, range->psid);
    if (range->type == TAUEC_IEEE1609_SSP_OPAQUE) {
        tauec_coer_put_tag(w, RANGE_OPAQUE);
        tauec_coer_put_list(w, range->opaque, &opaque_type, &(tauec_ieee1609_bytes){0});
    } else if (range->type == TAUEC_IEEE1609_SSP_BITMAP) {
        tauec_coer_put_require(w, range->value.len == range->mask.len &&
                                      range->mask.len <= MAX_MASK_BYTES);
        tauec_coer_put_choice(w, RANGE_BITMAP, RANGE_BITMAP, 2 * (1 + range->mask.len));
        tauec_coer_put_octets(w, range->value);
        tauec_coer_put_octets(w, range->mask);
    } else {
        tauec_coer_put_require(w, range->type == TAUEC_IEEE1609_SSP_ABSENT);
    }
}

static const tauec_coer_type range_type = {sizeof(tauec_ieee1609_range), read_range, write_range};

/* COER leaves out a field that has its default value. */
static int64_t read_unless_default(tauec_coer_reader *r, bool present, int64_t default_value)
{
    const int64_t value = present ? tauec_coer_signed(r) : default_value;

    tauec_coer_require(r, present == (value != default_value), TAUEC_ERR_COER);
    return value;
}

/* The default of eeType was the empty set in 2016, and has been {app} since. Authorities of both
 * editions leave it out to mean {app}, and those of the first may also write {app} out. */
static void read_group(tauec_coer_reader *r, void *item)
{
    tauec_ieee1609_group *group = item;
    const unsigned present = tauec_coer_preamble(r, 3);
    const unsigned known = TAUEC_IEEE1609_GROUP_UNKNOWN;

    *group = (tauec_ieee1609_group){.type = tauec_coer_choose(r, known, known).index};
    if (group->type == TAUEC_IEEE1609_GROUP_LISTED)
        group->ranges = tauec_coer_list(r, &range_type, &(tauec_ieee1609_range){0});
    group->min_chain_length = read_unless_default(r, present & HAS_MIN_LENGTH, 1);
    group->chain_length_range = read_unless_default(r, present & HAS_LENGTH_RANGE, 0);
    group->ee_type =
        present & HAS_EE_TYPE ? (uint8_t)tauec_coer_fixed(r, 1) : TAUEC_IEEE1609_EE_APP;
}

static void write_group(tauec_coer_writer *w, const void *item)
{
    const tauec_ieee1609_group *group = item;
    const unsigned present = (group->min_chain_length != 1 ? HAS_MIN_LENGTH : 0) |
                             (group->chain_length_range != 0 ? HAS_LENGTH_RANGE : 0) |
                             (group->ee_type != TAUEC_IEEE1609_EE_APP ? HAS_EE_TYPE : 0);

    tauec_coer_put_require(w, group->type <= TAUEC_IEEE1609_GROUP_ALL && group->ee_type != 0);
    tauec_coer_put_fixed(w, present, 1);
    tauec_coer_put_tag(w, group->type);
    if (group->type == TAUEC_IEEE1609_GROUP_LISTED)
        tauec_coer_put_list(w, group->ranges, &range_type, &(tauec_ieee1609_range){0});
    if (present & HAS_MIN_LENGTH)
        tauec_coer_put_signed(w, group->min_chain_length);
    if (present & HAS_LENGTH_RANGE)
        tauec_coer_put_signed(w, group->chain_length_range);
    if (present & HAS_EE_TYPE)
        tauec_coer_put_fixed(w, group->ee_type, 1);
}

const tauec_coer_type tauec_dot2_group_type = {sizeof(tauec_ieee1609_group), read_group,
                                               write_group};

bool tauec_ieee1609_next_permission(tauec_ieee1609_list *list,
                                    tauec_ieee1609_permission *permission)
{
    return tauec_coer_next(list, &tauec_dot2_permission_type, permission);
}

bool tauec_ieee1609_next_group(tauec_ieee1609_list *list, tauec_ieee1609_group *group)
{
    return tauec_coer_next(list, &tauec_dot2_group_type, group);
}

bool tauec_ieee1609_next_range(tauec_ieee1609_list *list, tauec_ieee1609_range *range)
{
    return tauec_coer_next(list, &range_type, range);
}

bool tauec_ieee1609_next_opaque(tauec_ieee1609_list *list, tauec_ieee1609_bytes *ssp)
{
    return tauec_coer_next(list, &opaque_type, ssp);
}
