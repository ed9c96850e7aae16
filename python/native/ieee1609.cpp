/* IEEE 1609.2: reading, signing, issuing and encrypting. */
#include "ieee1609.h"

/* More than a message usually adds to its payload, or a recipient to a message. */
static const size_t USUAL_OVERHEAD = 448;

static const tauec_ieee1609_cert *cert_or_null(const Maybe<Cert> &cert)
{
    return cert ? &(*cert)->read : nullptr;
}

/* The certificate and its id. */
static nb::typed<nb::tuple, nb::object, nb::bytes> read_cert(Bytes in)
{
    uint8_t id[TAUEC_IEEE1609_ID_BYTES];

    if (in.len > TAUEC_IEEE1609_MAX_CERT_BYTES)
        check(TAUEC_ERR_TOO_LARGE);

    const nb::object cert = make<Certificate>([&](Certificate **made) {
        Certificate *c = *made = new Certificate{{in.data, in.data + in.len}, {}};
        const tauec_status status = tauec_ieee1609_read_cert(&c->read, c->encoded.data(), in.len);

        return status == TAUEC_OK ? tauec_ieee1609_cert_id(ctx, id, &c->read) : status;
    });

    return nb::make_tuple(cert, nb::bytes(id, sizeof id));
}

static nb::object encryption_key(Cert cert)
{
    const tauec_ieee1609_point &point = cert->read.fields.encryption_key;

    if (point.encoded.len == 0)
        return nb::none();
    if (point.len == 0)
        check(TAUEC_ERR_UNSUPPORTED);
    return make<tauec_pubkey>([&](auto key) {
        return tauec_pubkey_from_bytes(ctx, key, point.curve, point.data, point.len);
    });
}

static void bind_certificates(nb::module_ &m)
{
    m.def("ieee1609_read_cert", &read_cert);
    m.def("ieee1609_cert_bytes", [](Cert cert) { return to_python(cert->read.encoded); });
    m.def(
        "ieee1609_cert_fields", [](Cert cert) { return to_python(cert->read.fields); },
        nb::sig("def ieee1609_cert_fields(cert: object, /) -> tauec._records.Fields"));
    m.def("ieee1609_cert_implicit", [](Cert cert) { return cert->read.implicit; });
    m.def("ieee1609_cert_self_signed", [](Cert cert) { return cert->read.self_signed; });
    m.def("ieee1609_cert_issuer",
          [](Cert cert) { return nb::bytes(cert->read.issuer, sizeof cert->read.issuer); });
    m.def("ieee1609_cert_valid_until", [](Cert cert) { return cert->read.valid_until; });
    m.def("ieee1609_cert_encryption_key", &encryption_key);
}

static tauec_ieee1609_message message_of(const Bytes &in)
{
    tauec_ieee1609_message message;

    call([&] { return tauec_ieee1609_read_message(&message, in.data, in.len); });
    return message;
}

static nb::object verify_self(PublicKey key, Bytes in)
{
    const tauec_ieee1609_message message = message_of(in);

    call([&] { return tauec_ieee1609_verify_self(ctx, key, &message); });
    return to_python(message);
}

static nb::bytes sign(PrivateKey key, Maybe<Cert> cert, bool digest, nb::handle header_record,
                      Maybe<Bytes> data, bool nested, Maybe<Bytes> external_hash)
{
    const tauec_ieee1609_header header = header_of(header_record);
    const auto signer = !cert    ? TAUEC_IEEE1609_SIGNER_SELF
                        : digest ? TAUEC_IEEE1609_SIGNER_DIGEST
                                 : TAUEC_IEEE1609_SIGNER_CERT;
    tauec_ieee1609_payload payload = {};

    payload.nested = nested;
    if (data)
        payload.data = {data->data, data->len};
    if (external_hash)
        payload.external_hash = {external_hash->data, external_hash->len};
    return long_output(payload.data.len + USUAL_OVERHEAD, [&](auto out, auto len) {
        return tauec_ieee1609_sign(ctx, out, len, key, cert_or_null(cert), signer, &header,
                                   &payload);
    });
}

static tauec_ieee1609_fields fields_with_key(nb::handle record, const Maybe<PublicKey> &key,
                                             Arena &arena)
{
    tauec_ieee1609_fields fields = fields_of(record, arena);
    tauec_ieee1609_point &point = fields.encryption_key;

    if (key) {
        point.curve = tauec_pubkey_curve(*key);
        point.len = sizeof point.data;
        check(tauec_pubkey_to_bytes(ctx, point.data, &point.len, *key, TAUEC_POINT_COMPRESSED));
    }
    return fields;
}

static nb::bytes issue_explicit(PrivateKey key, Maybe<Cert> issuer, PublicKey subject,
                                nb::handle record, Maybe<PublicKey> encryption)
{
    Arena arena;
    const tauec_ieee1609_fields fields = fields_with_key(record, encryption, arena);

    return long_output(USUAL_OVERHEAD, [&](auto out, auto len) {
        return tauec_ieee1609_issue_explicit(ctx, out, len, key, cert_or_null(issuer), subject,
                                             &fields);
    });
}

static nb::typed<nb::tuple, nb::bytes, nb::bytes> issue_implicit(PrivateKey key, Cert issuer,
                                                                 PublicKey request,
                                                                 nb::handle record,
                                                                 Maybe<PublicKey> encryption)
{
    Arena arena;
    const tauec_ieee1609_fields fields = fields_with_key(record, encryption, arena);
    uint8_t r[TAUEC_IEEE1609_R_BYTES];
    const nb::bytes cert = long_output(USUAL_OVERHEAD, [&](auto out, auto len) {
        return tauec_ieee1609_issue_implicit(ctx, out, len, r, key, &issuer->read, request,
                                             &fields);
    });

    return nb::make_tuple(cert, nb::bytes(r, sizeof r));
}

struct Expansion : tauec_ieee1609_expansion {
    Expansion(nb::handle secret, nb::handle i, nb::handle j, bool encryption)
    {
        period = number<uint32_t>(i, "period");
        index = number<uint32_t>(j, "index");
        for_encryption = encryption;
        copy_exactly(key, sizeof key, secret, "an expansion key");
    }
    ~Expansion()
    {
        OPENSSL_cleanse(key, sizeof key);
    }
};

template <class Key, auto expand_key>
static nb::object expand(Ref<Key> seed, nb::handle key, nb::handle i, nb::handle j, bool encryption)
{
    const Expansion expansion(key, i, j, encryption);

    return make<Key>([&](auto made) { return expand_key(ctx, made, seed, &expansion); });
}

static nb::bytes encrypt_to(List<Cert> certs, List<PublicKey> keys, Bytes data, bool nested)
{
    const tauec_ieee1609_payload payload = {{data.data, data.len}, nested, {}};
    std::vector<tauec_ieee1609_addressee> to;

    for (const Cert &cert : certs)
        to.push_back({&cert->read, nullptr});
    for (const PublicKey &key : keys)
        to.push_back({nullptr, key});
    if (to.empty())
        throw_error(error_of(TAUEC_ERR_ARGUMENT, "there is no recipient"));
    return long_output(data.len + to.size() * USUAL_OVERHEAD, [&](auto out, auto len) {
        return tauec_ieee1609_encrypt(ctx, out, len, to.data(), to.size(), &payload);
    });
}

static nb::bytes decrypt(PrivateKey key, Maybe<Cert> cert, Bytes in)
{
    const tauec_ieee1609_message message = message_of(in);

    return long_output(message.ciphertext.len, [&](auto out, auto len) {
        return tauec_ieee1609_decrypt(ctx, out, len, key, cert_or_null(cert), &message);
    });
}

void bind_ieee1609(nb::module_ &m)
{
    import_records();
    bind_certificates(m);
    bind_receiver(m);
    m.def("ieee1609_time_from_unix", &tauec_ieee1609_time_from_unix);
    m.def("ieee1609_time_to_unix", [](nb::handle time) {
        return tauec_ieee1609_time_to_unix(number<uint64_t>(time, "a time"));
    });
    m.def(
        "ieee1609_read_message", [](Bytes in) { return to_python(message_of(in)); },
        nb::sig("def ieee1609_read_message(data: object, /) -> tauec._records.Message"));
    m.def("ieee1609_verify_self", &verify_self,
          nb::sig(
              "def ieee1609_verify_self(key: object, data: object, /) -> tauec._records.Message"));
    m.def("ieee1609_sign", &sign);
    m.def("ieee1609_issue_explicit", &issue_explicit);
    m.def("ieee1609_issue_implicit", &issue_implicit);
    m.def("ieee1609_expand_seckey", &expand<tauec_seckey, tauec_ieee1609_expand_seckey>);
    m.def("ieee1609_expand_pubkey", &expand<tauec_pubkey, tauec_ieee1609_expand_pubkey>);
    m.def("ieee1609_encrypt", &encrypt_to);
    m.def("ieee1609_decrypt", &decrypt);
}
