/* Zigbee's certificates, hash and key establishment. */
#include <cstring>

#include "ecqv.h"

DEFINE_KIND(tauec_cbke, "tauec.zigbee.KeyEstablishment", tauec_cbke_free);

/* Any other length is then refused by the library. */
static tauec_zigbee_suite suite_of(size_t cert_len)
{
    return cert_len > tauec_zigbee_cert_bytes(TAUEC_ZIGBEE_SUITE_1) ? TAUEC_ZIGBEE_SUITE_2
                                                                    : TAUEC_ZIGBEE_SUITE_1;
}

static tauec_zigbee_field field_named(const char *name)
{
    static const std::pair<const char *, tauec_zigbee_field> fields[] = {
        {"subject", TAUEC_ZIGBEE_SUBJECT},       {"issuer", TAUEC_ZIGBEE_ISSUER},
        {"attributes", TAUEC_ZIGBEE_ATTRIBUTES}, {"serial", TAUEC_ZIGBEE_SERIAL},
        {"valid_from", TAUEC_ZIGBEE_VALID_FROM}, {"valid_for", TAUEC_ZIGBEE_VALID_FOR},
        {"key_usage", TAUEC_ZIGBEE_KEY_USAGE}};

    for (const auto &[known, field] : fields)
        if (std::strcmp(known, name) == 0)
            return field;
    throw nb::key_error(name);
}

/* 0 if the certificate's suite has no such field. */
static size_t field_bytes(Bytes cert, Text name)
{
    return tauec_zigbee_field_bytes(suite_of(cert.len), field_named(name));
}

static nb::bytes get(Bytes cert, Text name)
{
    const tauec_zigbee_field field = field_named(name);

    return output([&](auto out, auto len) {
        return tauec_zigbee_cert_get(suite_of(cert.len), out, len, cert.data, cert.len, field);
    });
}

static nb::bytes with_field(Bytes cert, Text name, Bytes value)
{
    const tauec_zigbee_field field = field_named(name);
    std::vector<uint8_t> copy(cert.data, cert.data + cert.len);

    check(tauec_zigbee_cert_set(suite_of(cert.len), copy.data(), copy.size(), field, value.data,
                                value.len));
    return nb::bytes(copy.data(), copy.size());
}

static nb::bytes blank(bool suite_2)
{
    return output([&](auto out, auto len) {
        return tauec_zigbee_cert_blank(suite_2 ? TAUEC_ZIGBEE_SUITE_2 : TAUEC_ZIGBEE_SUITE_1, out,
                                       len);
    });
}

static nb::object cert_new(Bytes in)
{
    return make<tauec_ecqv_cert>([&](auto cert) {
        return tauec_ecqv_cert_from_zigbee(ctx, cert, suite_of(in.len), in.data, in.len);
    });
}

static Pair issue(PrivateKey key, PublicKey request, Bytes draft)
{
    Issued made;

    made.cert.assign(draft.data, draft.data + draft.len);
    call([&] {
        return tauec_zigbee_issue(ctx, made.r.data, &made.r.len, made.cert.data(), draft.len,
                                  suite_of(draft.len), key, request);
    });
    return made.to_python();
}

static ListOf<Pair> issue_many(PrivateKey key, List<Item<PublicKey, Bytes>> items)
{
    std::vector<Issued> results(items.size());

    return all_of(results, [&](auto batch, Issued &made, size_t i) {
        const auto &[request, draft] = items[i].parts;

        made.cert.assign(draft.data, draft.data + draft.len);
        return tauec_secret_batch_add_zigbee_issue(batch, made.r.data, &made.r.len,
                                                   made.cert.data(), draft.len, suite_of(draft.len),
                                                   key, request);
    });
}

/* What `work(out)` writes, which is one block. */
template <class Work> static nb::bytes block(Work work)
{
    return output([&](uint8_t *out, size_t *len) {
        *len = TAUEC_ZIGBEE_BLOCK_BYTES;
        return work(out);
    });
}

static nb::object cbke_new(Authority authority, bool initiator, PrivateKey key, Bytes cert,
                           PrivateKey ephemeral, Bytes peer_cert, PublicKey peer_ephemeral)
{
    return make<tauec_cbke>([&](auto cbke) {
        return tauec_cbke_new(
            authority, cbke, initiator ? TAUEC_CBKE_INITIATOR : TAUEC_CBKE_RESPONDER, key,
            cert.data, cert.len, ephemeral, peer_cert.data, peer_cert.len, peer_ephemeral);
    });
}

void bind_zigbee(nb::module_ &m)
{
    m.attr("ZIGBEE_USAGE_KEY_AGREEMENT") = TAUEC_ZIGBEE_USAGE_KEY_AGREEMENT;
    m.attr("ZIGBEE_USAGE_SIGNATURE") = TAUEC_ZIGBEE_USAGE_SIGNATURE;
    m.def("zigbee_field_bytes", &field_bytes);
    m.def("zigbee_get", &get);
    m.def("zigbee_with_field", &with_field);
    m.def("zigbee_blank", &blank);
    m.def("zigbee_cert_new", &cert_new);
    m.def("zigbee_issue", &issue);
    m.def("zigbee_issue_many", &issue_many);
    m.def("zigbee_hash", [](Bytes in) {
        return block([&](auto out) { return tauec_zigbee_hash(ctx, out, in.data, in.len); });
    });
    m.def("cbke_new", &cbke_new);
    m.def("cbke_tag", [](Ref<tauec_cbke> cbke) {
        return block([&](auto tag) {
            tauec_cbke_tag(cbke, tag);
            return TAUEC_OK;
        });
    });
    m.def("cbke_confirm", [](Ref<tauec_cbke> cbke, Bytes tag) {
        return block([&](auto key) { return tauec_cbke_confirm(cbke, key, tag.data, tag.len); });
    });
}
