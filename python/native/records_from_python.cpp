/* Fills the structures of IEEE 1609.2 from named tuples. */
#include <cstring>

#include "records.h"

tauec_ieee1609_bytes Arena::bytes(nb::handle source)
{
    const Bytes &kept = strings.emplace_back(source);

    return {kept.data, kept.len};
}

namespace
{
/* Reads a named tuple of a given type. */
class Record
{
  public:
    Record(nb::handle given, nb::handle type) : source(nb::borrow(given))
    {
        auto *expected = reinterpret_cast<PyTypeObject *>(type.ptr());

        if (!PyObject_TypeCheck(given.ptr(), expected))
            wrong_type(expected->tp_name, given);
    }
    nb::object operator[](const char *name) const
    {
        return nb::getattr(source, name);
    }
    bool has(const char *name) const
    {
        return !(*this)[name].is_none();
    }
    bool flag(const char *name) const
    {
        return static_cast<bool>(nb::bool_((*this)[name]));
    }
    template <class T> void read(T &value, const char *name) const
    {
        value = number<T>((*this)[name], name);
    }
    /* The last index of the field's word in `words`. */
    template <class T, size_t count>
    void read(T &value, const char *name, const char *const (&words)[count]) const
    {
        const Text word((*this)[name]);

        for (size_t i = count; i-- > 0;) {
            if (*word != '\0' && std::strcmp(words[i], word) == 0) {
                value = static_cast<T>(i);
                return;
            }
        }
        throw nb::value_error((std::string("unknown ") + name + ": " + std::string(word)).c_str());
    }

  private:
    nb::object source;
};
} // namespace

static tauec_ieee1609_permission permission_of(nb::handle source, Arena &arena)
{
    const Record given(source, types.permission);
    tauec_ieee1609_permission permission = {};

    given.read(permission.psid, "psid");
    if (given.has("ssp")) {
        given.read(permission.type, "kind", ssp_kinds);
        permission.ssp = arena.bytes(given["ssp"]);
    }
    return permission;
}

static tauec_ieee1609_bytes opaque_of(nb::handle source, Arena &arena)
{
    return arena.bytes(source);
}

static tauec_ieee1609_range range_of(nb::handle source, Arena &arena)
{
    const Record given(source, types.range);
    const bool bitmap = given.has("value") || given.has("mask");
    tauec_ieee1609_range range = {};

    given.read(range.psid, "psid");
    if (bitmap && given.has("opaque"))
        throw nb::value_error("a Range has a value and a mask, or opaque SSPs, but not both");
    if (given.flag("unknown")) {
        range.type = TAUEC_IEEE1609_SSP_UNKNOWN;
    } else if (bitmap) {
        range.type = TAUEC_IEEE1609_SSP_BITMAP;
        range.value = arena.bytes(given["value"]);
        range.mask = arena.bytes(given["mask"]);
    } else if (given.has("opaque")) {
        range.type = TAUEC_IEEE1609_SSP_OPAQUE;
        range.opaque = arena.list(given["opaque"], opaque_of);
    }
    return range;
}

static tauec_ieee1609_group group_of(nb::handle source, Arena &arena)
{
    const Record given(source, types.group);
    tauec_ieee1609_group group = {};

    if (given.flag("unknown"))
        group.type = TAUEC_IEEE1609_GROUP_UNKNOWN;
    else if (given.has("ranges"))
        group.ranges = arena.list(given["ranges"], range_of);
    else
        group.type = TAUEC_IEEE1609_GROUP_ALL;
    given.read(group.min_chain_length, "min_chain_length");
    given.read(group.chain_length_range, "chain_length_range");
    group.ee_type = (given.flag("app") ? TAUEC_IEEE1609_EE_APP : 0) |
                    (given.flag("enrol") ? TAUEC_IEEE1609_EE_ENROL : 0);
    return group;
}

static tauec_ieee1609_location coordinates_of(const Record &given)
{
    tauec_ieee1609_location location;

    given.read(location.latitude, "latitude");
    given.read(location.longitude, "longitude");
    return location;
}

static tauec_ieee1609_location location_of(nb::handle source, Arena &)
{
    return coordinates_of(Record(source, types.location));
}

static tauec_ieee1609_subregions subregions_of(nb::handle source, Arena &arena)
{
    const nb::tuple pair = snapshot(source);
    std::vector<uint8_t> codes;

    if (pair.size() != 2)
        wrong_type("a region and its subregions", source);
    for (nb::handle item : snapshot(pair[1])) {
        const auto code = number<uint16_t>(item, "a subregion");

        codes.insert(codes.end(), {static_cast<uint8_t>(code >> 8), static_cast<uint8_t>(code)});
    }
    return {number<uint8_t>(pair[0], "a region"),
            arena.bytes(nb::bytes(codes.data(), codes.size()))};
}

static tauec_ieee1609_country country_of(nb::handle source, Arena &arena)
{
    const Record given(source, types.country);
    tauec_ieee1609_country country = {};

    given.read(country.code, "code");
    country.whole = !given.has("regions") && !given.has("subregions");
    country.unknown = given.flag("unknown");
    if (given.has("regions"))
        country.regions = arena.bytes(given["regions"]);
    if (given.has("subregions"))
        country.subregions = arena.list(given["subregions"], subregions_of);
    return country;
}

static tauec_ieee1609_region region_of(nb::handle source, Arena &arena)
{
    const Record given(source, types.region);
    tauec_ieee1609_region region = {};

    given.read(region.type, "kind", region_kinds);
    if (region.type == TAUEC_IEEE1609_REGION_CIRCLE)
        region.centre = location_of(given["centre"], arena);
    given.read(region.radius, "radius");
    region.corners = arena.list(given["corners"], location_of);
    region.countries = arena.list(given["countries"], country_of);
    return region;
}

static void read_id(tauec_ieee1609_fields &fields, nb::handle id, Arena &arena)
{
    if (nb::isinstance<nb::str>(id)) {
        fields.id_type = TAUEC_IEEE1609_ID_NAME;
        fields.id = arena.bytes(id.attr("encode")());
    } else if (nb::isinstance<nb::tuple>(id)) {
        const Record given(id, types.linkage_id);

        fields.id_type = TAUEC_IEEE1609_ID_LINKAGE;
        given.read(fields.linkage_period, "period");
        fields.id = arena.bytes(given["value"]);
        fields.group_linkage = arena.bytes(given["group"]);
    } else if (!id.is_none()) {
        fields.id_type = TAUEC_IEEE1609_ID_BINARY;
        fields.id = arena.bytes(id);
    }
}

tauec_ieee1609_fields fields_of(nb::handle source, Arena &arena)
{
    const Record given(source, types.fields);
    const uint64_t start = number<uint64_t>(given["start"], "start") / SECOND;
    tauec_ieee1609_fields fields = {};

    fields.start = number<uint32_t>(nb::int_(start), "start, in seconds,");
    given.read(fields.duration, "duration");
    given.read(fields.unit, "unit", units);
    read_id(fields, given["id"], arena);
    fields.app_permissions = arena.list(given["app_permissions"], permission_of);
    fields.issue_permissions = arena.list(given["issue_permissions"], group_of);
    fields.request_permissions = arena.list(given["request_permissions"], group_of);
    if (given.has("region"))
        fields.region = region_of(given["region"], arena);
    if ((fields.has_assurance = given.has("assurance")))
        given.read(fields.assurance, "assurance");
    copy_exactly(fields.craca_id, sizeof fields.craca_id, given["craca_id"], "craca_id");
    given.read(fields.crl_series, "crl_series");
    fields.can_request_rollover = given.flag("can_request_rollover");
    fields.extensions = arena.bytes(given["extensions"]);
    return fields;
}

tauec_ieee1609_header header_of(nb::handle source)
{
    const Record given(source, types.header);
    tauec_ieee1609_header header = {};

    given.read(header.psid, "psid");
    if ((header.has_generation_time = given.has("generation_time")))
        given.read(header.generation_time, "generation_time");
    if ((header.has_expiry_time = given.has("expiry_time")))
        given.read(header.expiry_time, "expiry_time");
    if ((header.has_location = given.has("position"))) {
        const Record position(given["position"], types.position);

        header.location = coordinates_of(position);
        position.read(header.elevation, "elevation");
    }
    return header;
}
