/* TwoDLocation and GeographicRegion. */
#include "cert/ieee1609/types.h"

#define LOCATION_BYTES 8
#define MIN_POLYGON_CORNERS 3

/* The alternatives of GeographicRegion are in the order of the public types, from this one on. */
#define FIRST_REGION TAUEC_IEEE1609_REGION_CIRCLE
#define REGIONS (TAUEC_IEEE1609_REGION_UNKNOWN - FIRST_REGION)

enum {
    COUNTRY_ONLY,
    COUNTRY_AND_REGIONS,
    COUNTRY_AND_SUBREGIONS,
    COUNTRY_KINDS
};

static int32_t read_angle(tauec_coer_reader *r, int32_t min, int32_t max)
{
    const int32_t angle = (int32_t)(uint32_t)tauec_coer_fixed(r, 4);

    tauec_coer_require(r, min <= angle && angle <= max, TAUEC_ERR_COER);
    return angle;
}

void tauec_dot2_read_location(tauec_coer_reader *r, void *location)
{
    tauec_ieee1609_location *place = location;

    place->latitude = read_angle(r, -900000000, 900000001);
    place->longitude = read_angle(r, -1799999999, 1800000001);
}

void tauec_dot2_write_location(tauec_coer_writer *w, const void *location)
{
    const tauec_ieee1609_location *place = location;

    tauec_coer_put_fixed(w, (uint32_t)place->latitude, 4);
    tauec_coer_put_fixed(w, (uint32_t)place->longitude, 4);
}

static const tauec_coer_type corner_type = {sizeof(tauec_ieee1609_location),
                                            tauec_dot2_read_location, tauec_dot2_write_location};

static void read_subregions(tauec_coer_reader *r, void *item)
{
    tauec_ieee1609_subregions *subregions = item;

    subregions->region = (uint8_t)tauec_coer_fixed(r, 1);
    subregions->codes = tauec_coer_array(r, 2);
}

static void write_subregions(tauec_coer_writer *w, const void *item)
{
    const tauec_ieee1609_subregions *subregions = item;

    tauec_coer_put_fixed(w, subregions->region, 1);
    tauec_coer_put_array(w, subregions->codes, 2);
}

static const tauec_coer_type subregions_type = {sizeof(tauec_ieee1609_subregions), read_subregions,
                                                write_subregions};

static void read_country(tauec_coer_reader *r, void *item)
{
    tauec_ieee1609_country *country = item;
    const unsigned kind = tauec_coer_choose(r, COUNTRY_KINDS, COUNTRY_KINDS).index;

    *country =
        (tauec_ieee1609_country){.whole = kind == COUNTRY_ONLY, .unknown = kind == COUNTRY_KINDS};
    if (!country->unknown)
        country->code = (uint16_t)tauec_coer_fixed(r, 2);
    if (kind == COUNTRY_AND_REGIONS)
        country->regions = tauec_coer_array(r, 1);
    else if (kind == COUNTRY_AND_SUBREGIONS)
        country->subregions = tauec_coer_list(r, &subregions_type, &(tauec_ieee1609_subregions){0});
}

static void write_country(tauec_coer_writer *w, const void *item)
{
    const tauec_ieee1609_country *country = item;
    const bool regions = country->regions.len > 0, subregions = country->subregions.count > 0;

    tauec_coer_put_require(w, !country->unknown && country->whole + regions + subregions == 1);
    tauec_coer_put_tag(w, regions      ? COUNTRY_AND_REGIONS
                          : subregions ? COUNTRY_AND_SUBREGIONS
                                       : COUNTRY_ONLY);
    tauec_coer_put_fixed(w, country->code, 2);
    if (regions)
        tauec_coer_put_array(w, country->regions, 1);
    else if (subregions)
        tauec_coer_put_list(w, country->subregions, &subregions_type,
                            &(tauec_ieee1609_subregions){0});
}

static const tauec_coer_type country_type = {sizeof(tauec_ieee1609_country), read_country,
                                             write_country};

void tauec_dot2_read_region(tauec_coer_reader *r, tauec_ieee1609_region *region)
{
    tauec_ieee1609_location corner;

    region->type = FIRST_REGION + tauec_coer_choose(r, REGIONS, REGIONS).index;
    switch (region->type) {
    case TAUEC_IEEE1609_REGION_CIRCLE:
        tauec_dot2_read_location(r, &region->centre);
        region->radius = (uint16_t)tauec_coer_fixed(r, 2);
        break;
    case TAUEC_IEEE1609_REGION_RECTANGLES:
        region->corners =
            tauec_coer_items(r, 2 * tauec_coer_quantity(r, LOCATION_BYTES), &corner_type, &corner);
        break;
    case TAUEC_IEEE1609_REGION_POLYGON:
        region->corners = tauec_coer_list(r, &corner_type, &corner);
        tauec_coer_require(r, region->corners.count >= MIN_POLYGON_CORNERS, TAUEC_ERR_COER);
        break;
    case TAUEC_IEEE1609_REGION_COUNTRIES:
        region->countries = tauec_coer_list(r, &country_type, &(tauec_ieee1609_country){0});
        break;
    default:
        break;
    }
}

void tauec_dot2_write_region(tauec_coer_writer *w, const tauec_ieee1609_region *region)
{
    tauec_ieee1609_location corner;

    tauec_coer_put_tag(w, region->type - FIRST_REGION);
    switch (region->type) {
    case TAUEC_IEEE1609_REGION_CIRCLE:
        tauec_dot2_write_location(w, &region->centre);
        tauec_coer_put_fixed(w, region->radius, 2);
        break;
    case TAUEC_IEEE1609_REGION_RECTANGLES:
        tauec_coer_put_require(w, region->corners.count % 2 == 0);
        tauec_coer_put_unsigned(w, region->corners.count / 2);
        tauec_coer_put_items(w, region->corners, &corner_type, &corner);
        break;
    case TAUEC_IEEE1609_REGION_POLYGON:
        tauec_coer_put_list(w, region->corners, &corner_type, &corner);
        break;
    case TAUEC_IEEE1609_REGION_COUNTRIES:
        tauec_coer_put_list(w, region->countries, &country_type, &(tauec_ieee1609_country){0});
        break;
    default:
        tauec_coer_put_require(w, false);
    }
}

bool tauec_ieee1609_next_corner(tauec_ieee1609_list *list, tauec_ieee1609_location *corner)
{
    return tauec_coer_next(list, &corner_type, corner);
}

bool tauec_ieee1609_next_country(tauec_ieee1609_list *list, tauec_ieee1609_country *country)
{
    return tauec_coer_next(list, &country_type, country);
}

bool tauec_ieee1609_next_subregions(tauec_ieee1609_list *list,
                                    tauec_ieee1609_subregions *subregions)
{
    return tauec_coer_next(list, &subregions_type, subregions);
}
