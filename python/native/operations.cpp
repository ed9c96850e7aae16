/* ECDSA, ECDH and ECMQV, alone and in batches. */
#include "batch.h"

static nb::bytes sign(PrivateKey key, Bytes data, Text hash, unsigned flags, bool prehashed)
{
    return output([&](auto sig, auto len) {
        return (prehashed ? tauec_ecdsa_sign_digest
                          : tauec_ecdsa_sign)(ctx, sig, len, key, data.data, data.len, hash, flags);
    });
}

static ListOf<nb::bytes> sign_many(List<Item<PrivateKey, Bytes>> items, Text hash, unsigned flags,
                                   bool prehashed)
{
    const auto add = prehashed ? tauec_secret_batch_add_ecdsa_digest : tauec_secret_batch_add_ecdsa;
    std::vector<Output> signatures(items.size());

    return all_of(signatures, [&](auto batch, Output &sig, size_t i) {
        const auto &[key, data] = items[i].parts;

        return add(batch, sig.data, &sig.len, key, data.data, data.len, hash, flags);
    });
}

static void verify(PublicKey key, Bytes sig, Bytes data, Text hash, unsigned flags, bool prehashed)
{
    call([&] {
        if (prehashed)
            return tauec_ecdsa_verify_digest(ctx, key, sig.data, sig.len, data.data, data.len,
                                             flags);
        return tauec_ecdsa_verify(ctx, key, sig.data, sig.len, data.data, data.len, hash, flags);
    });
}

static ListOf<bool> verify_many(List<Item<PublicKey, Bytes, Bytes>> items, Text hash,
                                unsigned flags, bool prehashed)
{
    return verify_batch(items.size(), [&](auto batch, size_t i) {
        const auto &[key, sig, data] = items[i].parts;

        if (prehashed)
            return tauec_batch_add_ecdsa_digest(batch, key, sig.data, sig.len, data.data, data.len,
                                                flags);

        const tauec_status status =
            tauec_batch_add_ecdsa(batch, key, sig.data, sig.len, hash, flags);

        return status == TAUEC_OK ? tauec_batch_update(batch, data.data, data.len) : status;
    });
}

static nb::bytes convert_signature(Curve curve, Bytes sig, bool to_raw)
{
    return output([&](auto out, auto len) {
        return (to_raw ? tauec_signature_to_raw : tauec_signature_to_der)(curve, out, len, sig.data,
                                                                          sig.len);
    });
}

static nb::bytes ecdh(PrivateKey key, PublicKey peer, bool cofactor)
{
    return output([&](auto out, auto len) {
        return tauec_ecdh(ctx, out, len, key, peer, cofactor ? TAUEC_ECDH_COFACTOR : 0);
    });
}

static ListOf<nb::bytes> ecdh_many(List<Item<PrivateKey, PublicKey>> items, bool cofactor)
{
    std::vector<Output> secrets(items.size());

    return all_of(secrets, [&](auto batch, Output &out, size_t i) {
        const auto &[key, peer] = items[i].parts;

        return tauec_secret_batch_add_ecdh(batch, out.data, &out.len, key, peer,
                                           cofactor ? TAUEC_ECDH_COFACTOR : 0);
    });
}

static nb::bytes ecmqv(PrivateKey key, PrivateKey ephemeral, PublicKey peer,
                       PublicKey peer_ephemeral)
{
    return output([&](auto out, auto len) {
        return tauec_ecmqv(ctx, out, len, key, ephemeral, peer, peer_ephemeral);
    });
}

void bind_operations(nb::module_ &m)
{
    m.attr("SIG_RAW") = TAUEC_SIG_RAW;
    m.attr("SIG_DETERMINISTIC") = TAUEC_SIG_DETERMINISTIC;
    m.attr("SIG_LOW_S") = TAUEC_SIG_LOW_S;
    m.def("ecdsa_sign", &sign);
    m.def("ecdsa_sign_many", &sign_many);
    m.def("ecdsa_verify", &verify);
    m.def("ecdsa_verify_many", &verify_many);
    m.def("convert_signature", &convert_signature);
    m.def("ecdh", &ecdh);
    m.def("ecdh_many", &ecdh_many);
    m.def("ecmqv", &ecmqv);
}
