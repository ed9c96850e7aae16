/* ECQV, in an encoding of the caller's choice. */
#include "ecqv.h"

#include <algorithm>

using Cert = Ref<tauec_ecqv_cert>;

static tauec_ecqv_truncation truncation_of(bool sec4)
{
    return sec4 ? TAUEC_ECQV_TRUNCATE_SEC4 : TAUEC_ECQV_TRUNCATE_ECDSA;
}

static nb::object cert_new(Curve curve, Bytes encoded, Bytes point, Text hash, bool sec4)
{
    return make<tauec_ecqv_cert>([&](auto cert) {
        return tauec_ecqv_cert_new(ctx, cert, curve, encoded.data, encoded.len, point.data,
                                   point.len, hash, truncation_of(sec4));
    });
}

/* A certificate with a gap for its point. */
struct Draft : Issued {
    const tauec_curve *curve;
    const char *hash;
    tauec_ecqv_truncation truncation;
    size_t gap;

    Draft(const tauec_seckey *key, const Bytes &prefix, const Bytes &suffix, const char *hash_name,
          bool sec4)
        : curve(tauec_seckey_curve(key)), hash(hash_name), truncation(truncation_of(sec4)),
          gap(prefix.len)
    {
        cert.assign(prefix.data, prefix.data + prefix.len);
        cert.resize(gap + tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED));
        cert.insert(cert.end(), suffix.data, suffix.data + suffix.len);
    }
};

static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    Draft &draft = *static_cast<Draft *>(arg);

    std::copy_n(point, len, &draft.cert[draft.gap]);
    return tauec_ecqv_cert_new(ctx, cert, draft.curve, draft.cert.data(), draft.cert.size(), point,
                               len, draft.hash, draft.truncation);
}

static Pair issue(PrivateKey key, PublicKey request, Bytes prefix, Bytes suffix, Text hash,
                  bool sec4)
{
    Draft draft(key, prefix, suffix, hash, sec4);

    call([&] {
        return tauec_ecqv_issue(ctx, draft.r.data, &draft.r.len, key, request, encode, &draft);
    });
    return draft.to_python();
}

static ListOf<Pair> issue_many(PrivateKey key, List<Item<PublicKey, Bytes, Bytes>> items, Text hash,
                               bool sec4)
{
    std::vector<Draft> drafts;

    drafts.reserve(items.size());
    for (const auto &item : items)
        drafts.emplace_back(key, std::get<1>(item.parts), std::get<2>(item.parts), hash, sec4);
    return all_of(drafts, [&](auto batch, Draft &draft, size_t i) {
        return tauec_secret_batch_add_ecqv_issue(batch, draft.r.data, &draft.r.len, key,
                                                 std::get<0>(items[i].parts), encode, &draft);
    });
}

static nb::object accept(Authority authority, PrivateKey secret, Cert cert, Bytes r)
{
    return make<tauec_seckey>(
        [&](auto key) { return tauec_ecqv_accept(authority, key, secret, cert, r.data, r.len); });
}

static nb::object extract(Authority authority, Cert cert)
{
    return make<tauec_pubkey>([&](auto key) { return tauec_ecqv_extract(authority, key, cert); });
}

static void verify(Authority authority, Cert cert, Bytes sig, Bytes data, Text hash, unsigned flags,
                   bool prehashed)
{
    call([&] {
        if (prehashed)
            return tauec_ecqv_verify_digest(authority, cert, sig.data, sig.len, data.data, data.len,
                                            flags);
        return tauec_ecqv_verify(authority, cert, sig.data, sig.len, data.data, data.len, hash,
                                 flags);
    });
}

static ListOf<bool> verify_many(List<Item<Authority, Cert, Bytes, Bytes>> items, Text hash,
                                unsigned flags)
{
    return verify_batch(items.size(), [&](auto batch, size_t i) {
        const auto &[authority, cert, sig, data] = items[i].parts;
        const tauec_status status =
            tauec_batch_add_ecqv(batch, authority, cert, sig.data, sig.len, hash, flags);

        return status == TAUEC_OK ? tauec_batch_update(batch, data.data, data.len) : status;
    });
}

void bind_ecqv(nb::module_ &m)
{
    m.def("ecqv_cert_new", &cert_new);
    m.def("ecqv_issue", &issue);
    m.def("ecqv_issue_many", &issue_many);
    m.def("ecqv_accept", &accept);
    m.def("ecqv_extract", &extract);
    m.def("ecqv_verify", &verify);
    m.def("ecqv_verify_many", &verify_many);
}
