/* The named curves. */
#include "batch.h"

static const char *find(Text name)
{
    const tauec_curve *curve = tauec_curve_find(name);

    if (curve == nullptr) {
        const char *nearest = tauec_curve_suggest(name);
        const std::string hint = nearest ? std::string("; did you mean ") + nearest + "?" : "";

        throw_error(error_of(TAUEC_ERR_CURVE_UNKNOWN, nb::repr(nb::str(name)).c_str() + hint));
    }
    return tauec_curve_name(curve);
}

/* The fields of a tauec.Curve. */
static nb::dict describe(size_t index)
{
    static const char *const standings[] = {nullptr, "weak", "legacy", "current"};
    const tauec_curve *curve = tauec_curve_at(index);
    char oid[TAUEC_MAX_OID_BYTES];
    nb::list aliases;
    nb::dict fields;

    while (const char *alias = tauec_curve_alias(curve, aliases.size()))
        aliases.append(alias);
    fields["name"] = tauec_curve_name(curve);
    fields["aliases"] = nb::tuple(aliases);
    fields["oid"] = tauec_curve_oid(curve, oid) ? nb::object(nb::str(oid)) : nb::none();
    fields["field"] = tauec_curve_field_type(curve) == TAUEC_FIELD_PRIME ? "prime" : "binary";
    fields["field_bits"] = tauec_curve_field_bits(curve);
    fields["order_bits"] = tauec_curve_order_bits(curve);
    fields["cofactor"] = tauec_curve_cofactor(curve);
    fields["security_bits"] = tauec_curve_security_bits(curve);
    fields["standing"] = standings[tauec_curve_standing(curve)];
    fields["ecdh_only"] = tauec_curve_is_ecdh_only(curve);
    fields["backend"] = tauec_ctx_backend(ctx, curve);
    fields["_handle"] = nb::capsule(curve, Kind<tauec_curve>::name);
    return fields;
}

void bind_curves(nb::module_ &m)
{
    m.def("find_curve", &find);
    m.def("curves", []() -> ListOf<nb::typed<nb::dict, nb::str, nb::any>> {
        return list_of(tauec_curve_count(), describe);
    });
}
