/* Makes named tuples of the structures of IEEE 1609.2. */
#include "records.h"

RecordTypes types;

void import_records()
{
    const nb::module_ records = nb::module_::import_("tauec._records");
    const auto type = [&](const char *name) { return nb::getattr(records, name).release(); };

    types = {type("Permission"), type("Range"),   type("Group"),   type("Location"),
             type("Position"),   type("Country"), type("Region"),  type("LinkageId"),
             type("Fields"),     type("Header"),  type("Message"), type("Verified")};
}

static const char *const contents[] = {"unsecured", "signed", "encrypted", "certificate_request",
                                       "unknown"};
static const char *const signers[] = {"digest", "certificate", "self", "unknown"};

/* As type._make, but without running Python code. */
template <class... T> static nb::object record(nb::handle type, T &&...values)
{
    const nb::tuple arguments = nb::make_tuple(nb::make_tuple(std::forward<T>(values)...));
    PyObject *made =
        PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject *>(type.ptr()), arguments.ptr(), nullptr);

    if (made == nullptr)
        nb::raise_python_error();
    return nb::steal(made);
}

template <class T> static nb::object only_if(bool present, T &&value)
{
    return present ? nb::cast(std::forward<T>(value)) : nb::none();
}

nb::bytes to_python(tauec_ieee1609_bytes bytes)
{
    return nb::bytes(bytes.data, bytes.len);
}

static nb::object to_python(const tauec_ieee1609_range &range);
static nb::object to_python(const tauec_ieee1609_group &group);
static nb::object to_python(const tauec_ieee1609_country &country);

static nb::object to_python(const tauec_ieee1609_permission &permission)
{
    return record(types.permission, permission.psid,
                  only_if(permission.type != TAUEC_IEEE1609_SSP_ABSENT, to_python(permission.ssp)),
                  ssp_kinds[permission.type]);
}

static nb::object to_python(const tauec_ieee1609_location &location)
{
    return record(types.location, location.latitude, location.longitude);
}

static nb::object to_python(const tauec_ieee1609_subregions &subregions)
{
    nb::list codes;

    for (size_t i = 0; i < subregions.codes.len; i += 2)
        codes.append(subregions.codes.data[i] << 8 | subregions.codes.data[i + 1]);
    return nb::make_tuple(subregions.region, nb::tuple(codes));
}

static nb::object to_python(const tauec_ieee1609_cert &cert)
{
    return to_python(cert.encoded);
}

static nb::object to_python(const tauec_ieee1609_recipient &recipient)
{
    return nb::bytes(recipient.id, sizeof recipient.id);
}

template <class T>
static nb::tuple all(tauec_ieee1609_list list, bool (*next)(tauec_ieee1609_list *, T *))
{
    nb::list items;

    for (T item; next(&list, &item);)
        items.append(to_python(item));
    return nb::tuple(items);
}

static nb::object to_python(const tauec_ieee1609_range &range)
{
    const bool bitmap = range.type == TAUEC_IEEE1609_SSP_BITMAP;

    return record(types.range, range.psid, only_if(bitmap, to_python(range.value)),
                  only_if(bitmap, to_python(range.mask)),
                  only_if(range.type == TAUEC_IEEE1609_SSP_OPAQUE,
                          all(range.opaque, tauec_ieee1609_next_opaque)),
                  range.type == TAUEC_IEEE1609_SSP_UNKNOWN);
}

static nb::object to_python(const tauec_ieee1609_group &group)
{
    return record(types.group,
                  only_if(group.type != TAUEC_IEEE1609_GROUP_ALL,
                          all(group.ranges, tauec_ieee1609_next_range)),
                  group.min_chain_length, group.chain_length_range,
                  (group.ee_type & TAUEC_IEEE1609_EE_APP) != 0,
                  (group.ee_type & TAUEC_IEEE1609_EE_ENROL) != 0,
                  group.type == TAUEC_IEEE1609_GROUP_UNKNOWN);
}

static nb::object to_python(const tauec_ieee1609_country &country)
{
    const bool divided = country.subregions.count > 0;

    return record(types.country, country.code,
                  only_if(!country.whole && !divided, to_python(country.regions)),
                  only_if(divided, all(country.subregions, tauec_ieee1609_next_subregions)),
                  country.unknown);
}

static nb::object to_python(const tauec_ieee1609_region *region)
{
    if (region == nullptr || region->type == TAUEC_IEEE1609_REGION_ABSENT)
        return nb::none();
    return record(types.region, region_kinds[region->type],
                  only_if(region->type == TAUEC_IEEE1609_REGION_CIRCLE, to_python(region->centre)),
                  region->radius, all(region->corners, tauec_ieee1609_next_corner),
                  all(region->countries, tauec_ieee1609_next_country));
}

static nb::object id_of(const tauec_ieee1609_fields &fields)
{
    switch (fields.id_type) {
    case TAUEC_IEEE1609_ID_NAME:
        return to_python(fields.id).attr("decode")("utf-8", "replace");
    case TAUEC_IEEE1609_ID_BINARY:
        return to_python(fields.id);
    case TAUEC_IEEE1609_ID_LINKAGE:
        return record(types.linkage_id, fields.linkage_period, to_python(fields.id),
                      to_python(fields.group_linkage));
    default:
        return nb::none();
    }
}

nb::object to_python(const tauec_ieee1609_fields &fields)
{
    return record(types.fields, fields.start * SECOND, fields.duration, units[fields.unit],
                  id_of(fields), all(fields.app_permissions, tauec_ieee1609_next_permission),
                  all(fields.issue_permissions, tauec_ieee1609_next_group),
                  all(fields.request_permissions, tauec_ieee1609_next_group),
                  to_python(&fields.region), only_if(fields.has_assurance, fields.assurance),
                  nb::bytes(fields.craca_id, sizeof fields.craca_id), fields.crl_series,
                  fields.can_request_rollover, to_python(fields.extensions));
}

static nb::object to_python(const tauec_ieee1609_header &header)
{
    return record(types.header, header.psid,
                  only_if(header.has_generation_time, header.generation_time),
                  only_if(header.has_expiry_time, header.expiry_time),
                  header.has_location ? record(types.position, header.location.latitude,
                                               header.location.longitude, header.elevation)
                                      : nb::none());
}

nb::object to_python(const tauec_ieee1609_message &message)
{
    const tauec_ieee1609_payload &payload = message.payload;
    const bool is_signed = message.content == TAUEC_IEEE1609_SIGNED;

    return record(types.message, contents[message.content], to_python(payload.data), payload.nested,
                  only_if(payload.external_hash.len > 0, to_python(payload.external_hash)),
                  only_if(is_signed, to_python(message.header)),
                  only_if(is_signed, signers[message.signer_type]),
                  only_if(is_signed && message.signer_type == TAUEC_IEEE1609_SIGNER_DIGEST,
                          nb::bytes(message.signer_id, sizeof message.signer_id)),
                  all(message.certs, tauec_ieee1609_next_cert),
                  all(message.recipients, tauec_ieee1609_next_recipient));
}

nb::object to_python(const tauec_ieee1609_verdict &verdict, tauec_ieee1609_bytes signer)
{
    const tauec_ieee1609_payload &payload = verdict.payload;

    return record(types.verified, to_python(payload.data), payload.nested,
                  only_if(payload.external_hash.len > 0, to_python(payload.external_hash)),
                  to_python(verdict.header), to_python(verdict.permission),
                  to_python(verdict.region), nb::bytes(verdict.cert_id, sizeof verdict.cert_id),
                  to_python(signer));
}
