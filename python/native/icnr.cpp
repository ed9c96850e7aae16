/* ICNR. Requests, responses and certificates pass as the bytes of their files. */
#include "batch.h"

DEFINE_KIND(tauec_icnr_request, "request", tauec_icnr_request_free);
DEFINE_KIND(tauec_icnr_response, "response", tauec_icnr_response_free);
DEFINE_KIND(tauec_icnr_cert, "certificate", tauec_icnr_cert_free);

static const size_t USUAL_FILE_BYTES = 512;

template <class T, class Encode> static nb::bytes file_of(const T *object, Encode encode, bool pem)
{
    return long_output(USUAL_FILE_BYTES, [&](auto out, auto len) {
        return encode(out, len, object, encoding_of(pem));
    });
}

static nb::bytes request(PrivateKey secret, bool pem)
{
    Made<tauec_icnr_request> made;

    call([&] { return tauec_icnr_blind(ctx, &made.object, secret); });
    return file_of(made.object, tauec_icnr_request_encode, pem);
}

static nb::bytes issue(PrivateKey key, Bytes in, Bytes id, bool pem)
{
    Made<tauec_icnr_request> request;
    Made<tauec_icnr_response> response;

    call([&] {
        const tauec_status status =
            tauec_icnr_request_decode(ctx, &request.object, in.data, in.len);

        if (status != TAUEC_OK)
            return status;
        return tauec_icnr_ttp(ctx, &response.object, key, request.object, id.data, id.len);
    });
    return file_of(response.object, tauec_icnr_response_encode, pem);
}

/* A request that is refused has its error in place of its response. */
static ListOf<nb::any> issue_many(PrivateKey key, List<Item<Bytes, Bytes>> items, bool pem)
{
    std::vector<Made<tauec_icnr_request>> requests(items.size());
    std::vector<Made<tauec_icnr_response>> responses(items.size());
    Statuses statuses(items.size());
    std::vector<size_t> readable;

    call([&] {
        for (size_t i = 0; i < items.size(); i++) {
            const Bytes &in = std::get<0>(items[i].parts);

            statuses[i] = tauec_icnr_request_decode(ctx, &requests[i].object, in.data, in.len);
            if (statuses[i] == TAUEC_OK)
                readable.push_back(i);
        }
        return TAUEC_OK;
    });

    const Statuses issued = secret_batch(readable.size(), [&](auto batch, size_t slot) {
        const size_t i = readable[slot];
        const Bytes &id = std::get<1>(items[i].parts);

        return tauec_secret_batch_add_icnr_ttp(batch, &responses[i].object, key, requests[i].object,
                                               id.data, id.len);
    });

    for (size_t slot = 0; slot < readable.size(); slot++)
        statuses[readable[slot]] = issued[slot];
    return list_of(items.size(), [&](size_t i) -> nb::object {
        if (statuses[i] != TAUEC_OK)
            return error_of(statuses[i]);
        return file_of(responses[i].object, tauec_icnr_response_encode, pem);
    });
}

static nb::typed<nb::tuple, nb::object, nb::bytes> accept(Authority authority, PrivateKey secret,
                                                          Bytes in, bool pem)
{
    Made<tauec_icnr_response> response;
    const nb::object key = make<tauec_seckey>([&](auto made) {
        const tauec_status status =
            tauec_icnr_response_decode(ctx, &response.object, in.data, in.len);

        if (status != TAUEC_OK)
            return status;
        return tauec_icnr_finalkey(authority, made, secret, response.object);
    });

    return nb::make_tuple(
        key, file_of(tauec_icnr_response_cert(response.object), tauec_icnr_cert_encode, pem));
}

/* The compact certificate and the identity. */
static nb::typed<nb::tuple, nb::bytes, nb::bytes> read_cert(Authority authority, Bytes in)
{
    Made<tauec_icnr_cert> cert;
    size_t compact_len, id_len;

    call([&] {
        const tauec_status status = tauec_icnr_cert_decode(ctx, &cert.object, in.data, in.len);

        if (status != TAUEC_OK)
            return status;
        return tauec_icnr_cert_check_issuer(cert.object, tauec_authority_key(authority));
    });

    const uint8_t *compact = tauec_icnr_cert_compact(cert.object, &compact_len);
    const uint8_t *id = tauec_icnr_cert_id(cert.object, &id_len);

    return nb::make_tuple(nb::bytes(compact, compact_len), nb::bytes(id, id_len));
}

/* A tauec.icnr.Certificate. */
struct Cert : Argument {
    static constexpr auto hint = nb::detail::const_name("tuple[bytes, bytes]");

    explicit Cert(nb::handle source) : Cert(Item<Bytes, Bytes>(checked(source)).parts)
    {
    }

    Bytes compact, id;

  private:
    explicit Cert(std::tuple<Bytes, Bytes> &&parts)
        : compact(std::move(std::get<0>(parts))), id(std::move(std::get<1>(parts)))
    {
    }
    static nb::handle checked(nb::handle source)
    {
        if (!nb::isinstance<nb::tuple>(source))
            wrong_type("tauec.icnr.Certificate", source);
        return source;
    }
};

static nb::object extract(Authority authority, Cert cert)
{
    return make<tauec_pubkey>([&](auto key) {
        const tauec_curve *curve = tauec_pubkey_curve(tauec_authority_key(authority));
        Output point;
        const tauec_status status = tauec_icnr_extract(
            authority, point.data, &point.len, cert.compact.data, cert.compact.len, cert.id.data,
            cert.id.len, TAUEC_POINT_UNCOMPRESSED);

        if (status != TAUEC_OK)
            return status;
        return tauec_pubkey_from_bytes(ctx, key, curve, point.data, point.len);
    });
}

static nb::bytes sign(Authority authority, PrivateKey key, Cert cert, Bytes data, Text hash,
                      unsigned flags)
{
    return output([&](auto sig, auto len) {
        return tauec_icnr_sign(authority, sig, len, key, cert.compact.data, cert.compact.len,
                               cert.id.data, cert.id.len, data.data, data.len, hash, flags);
    });
}

static ListOf<nb::bytes> sign_many(List<Item<Authority, PrivateKey, Cert, Bytes>> items, Text hash,
                                   unsigned flags)
{
    std::vector<Output> signatures(items.size());

    return all_of(signatures, [&](auto batch, Output &sig, size_t i) {
        const auto &[authority, key, cert, data] = items[i].parts;

        return tauec_secret_batch_add_icnr(batch, authority, sig.data, &sig.len, key,
                                           cert.compact.data, cert.compact.len, cert.id.data,
                                           cert.id.len, data.data, data.len, hash, flags);
    });
}

static void verify(Authority authority, Cert cert, Bytes sig, Bytes data, Text hash, unsigned flags)
{
    call([&] {
        return tauec_icnr_verify(authority, cert.compact.data, cert.compact.len, cert.id.data,
                                 cert.id.len, sig.data, sig.len, data.data, data.len, hash, flags);
    });
}

static ListOf<bool> verify_many(List<Item<Authority, Cert, Bytes, Bytes>> items, Text hash,
                                unsigned flags)
{
    return verify_batch(items.size(), [&](auto batch, size_t i) {
        const auto &[authority, cert, sig, data] = items[i].parts;
        const tauec_status status =
            tauec_batch_add_icnr(batch, authority, cert.compact.data, cert.compact.len,
                                 cert.id.data, cert.id.len, sig.data, sig.len, hash, flags);

        return status == TAUEC_OK ? tauec_batch_update(batch, data.data, data.len) : status;
    });
}

void bind_icnr(nb::module_ &m)
{
    m.def("icnr_request", &request);
    m.def("icnr_issue", &issue);
    m.def("icnr_issue_many", &issue_many);
    m.def("icnr_accept", &accept);
    m.def("icnr_read_cert", &read_cert);
    m.def("icnr_extract", &extract);
    m.def("icnr_sign", &sign);
    m.def("icnr_sign_many", &sign_many);
    m.def("icnr_verify", &verify);
    m.def("icnr_verify_many", &verify_many);
}
