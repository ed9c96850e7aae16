/* Making keys, and their encodings. */
#include "batch.h"

static tauec_point_form form_of(bool compressed)
{
    return compressed ? TAUEC_POINT_COMPRESSED : TAUEC_POINT_UNCOMPRESSED;
}

static void bind_public_keys(nb::module_ &m)
{
    m.def("pubkey_from_bytes", [](Curve curve, Bytes in) {
        return make<tauec_pubkey>(
            [&](auto key) { return tauec_pubkey_from_bytes(ctx, key, curve, in.data, in.len); });
    });
    m.def("pubkey_to_bytes", [](PublicKey key, bool compressed) {
        return output([&](auto out, auto len) {
            return tauec_pubkey_to_bytes(ctx, out, len, key, form_of(compressed));
        });
    });
    m.def("pubkey_decode", [](Bytes in) {
        return make<tauec_pubkey>(
            [&](auto key) { return tauec_pubkey_decode(ctx, key, in.data, in.len); });
    });
    m.def("pubkey_encode", [](PublicKey key, bool compressed, bool pem) {
        return long_output(TAUEC_MAX_ENCODED_KEY_BYTES, [&](auto out, auto len) {
            return tauec_pubkey_encode(ctx, out, len, key, form_of(compressed), encoding_of(pem));
        });
    });
    m.def("pubkey_curve", [](PublicKey key) { return tauec_curve_name(tauec_pubkey_curve(key)); });
    m.def("pubkey_equal", [](PublicKey a, PublicKey b) { return tauec_pubkey_equal(a, b); });
    m.def("authority_new", [](PublicKey key) {
        return make<tauec_authority>(
            [&](auto made) { return tauec_authority_new(ctx, made, key); });
    });
}

static const char *characters(const Maybe<Bytes> &password)
{
    return password ? reinterpret_cast<const char *>(password->data) : nullptr;
}

static void bind_private_keys(nb::module_ &m)
{
    m.def("seckey_generate", [](Curve curve) {
        return make<tauec_seckey>([&](auto key) { return tauec_seckey_generate(ctx, key, curve); });
    });
    m.def("seckey_generate_many", [](Curve curve, nb::handle count) -> ListOf<nb::object> {
        std::vector<Made<tauec_seckey>> keys(number<uint32_t>(count, "count"));

        return all_of(keys, [&](auto batch, auto &key, size_t) {
            return tauec_secret_batch_add_keygen(batch, &key.object, curve);
        });
    });
    m.def("seckey_from_bytes", [](Curve curve, Bytes in) {
        return make<tauec_seckey>(
            [&](auto key) { return tauec_seckey_from_bytes(ctx, key, curve, in.data, in.len); });
    });
    m.def("seckey_to_bytes", [](PrivateKey key) {
        return output([&](auto out, auto len) { return tauec_seckey_to_bytes(out, len, key); });
    });
    m.def("seckey_decode", [](Bytes in, Maybe<Bytes> password) {
        return make<tauec_seckey>([&](auto key) {
            return tauec_seckey_decode(ctx, key, in.data, in.len, characters(password),
                                       password ? password->len : 0);
        });
    });
    m.def("seckey_encode", [](PrivateKey key, Maybe<Bytes> password, bool pem) {
        if (password && password->len == 0)
            throw_error(error_of(TAUEC_ERR_ARGUMENT, "the password is empty; for none, give None"));
        return long_output(TAUEC_MAX_ENCODED_KEY_BYTES, [&](auto out, auto len) {
            return tauec_seckey_encode(ctx, out, len, key, encoding_of(pem), characters(password),
                                       password ? password->len : 0);
        });
    });
    m.def("seckey_public", [](PrivateKey key) {
        return make<tauec_pubkey>(
            [&](auto copy) { return tauec_pubkey_dup(copy, tauec_seckey_public(key)); });
    });
    m.def("seckey_curve", [](PrivateKey key) { return tauec_curve_name(tauec_seckey_curve(key)); });
    m.def("seckey_equal", [](PrivateKey a, PrivateKey b) { return tauec_seckey_equal(a, b); });
}

void bind_keys(nb::module_ &m)
{
    bind_public_keys(m);
    bind_private_keys(m);
}
