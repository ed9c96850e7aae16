// Crypto++, with its table for the generator. Its key agreement reads the peer's point on every
// call, but does not validate it.
#define _Static_assert static_assert // the core's headers use the C spelling

extern "C" {
#include "peers/peers.h"
}

#include <cryptopp/eccrypto.h>
#include <cryptopp/osrng.h>
#include <sstream>

namespace
{

using namespace CryptoPP;

OID oid_of(const tauec_curve *curve)
{
    char dotted[TAUEC_MAX_OID_BYTES];
    OID oid;

    tauec_curve_oid(curve, dotted);
    std::istringstream arcs(dotted);
    for (std::string arc; std::getline(arcs, arc, '.');)
        oid += static_cast<word32>(std::stoul(arc));
    return oid;
}

struct Pool {
    virtual ~Pool() = default;
    virtual void sign(bench_bytes *out, size_t i) = 0;
    virtual bool verify(size_t i) const = 0;
    virtual bool agree(bench_bytes *out, size_t i) const = 0;
};

// Crypto++'s signers take messages, so digests go to the algorithm beneath them.
template <class Curve> class PoolOn : public Pool
{
    typename ECDH<Curve, NoCofactorMultiplication>::Domain domain;
    DL_Algorithm_ECDSA<Curve> ecdsa;
    AutoSeededRandomPool random;
    const bench_party *parties;
    size_t order_bytes;
    struct {
        Integer secret, digest, r, s;
        DL_PublicKey_EC<Curve> key;
    } members[BENCH_POOL];

  public:
    PoolOn(const tauec_curve *curve, const bench_party *all)
        : domain(oid_of(curve)), parties(all), order_bytes(curve->order_bytes)
    {
        auto &group = domain.AccessGroupParameters();
        unsigned digest_bits = 8 * BENCH_DIGEST_BYTES;

        group.Precompute();
        for (size_t i = 0; i < BENCH_POOL; i++) {
            const bench_party &p = parties[i];
            auto &m = members[i];
            bench_bytes raw;

            if (!peer_raw_signature(&raw, curve, &p))
                throw InvalidArgument("signature");
            m.r.Decode(raw.data, order_bytes);
            m.s.Decode(raw.data + order_bytes, order_bytes);
            m.secret.Decode(p.secret.data, p.secret.len);
            m.digest.Decode(p.digest, sizeof p.digest);
            m.digest >>= digest_bits - std::min(digest_bits, curve->order.bits);
            m.key.Initialize(group, group.DecodeElement(p.point.data, false));
        }
    }

    void sign(bench_bytes *out, size_t i) override
    {
        const auto &group = domain.GetGroupParameters();
        Integer k(random, Integer::One(), group.GetSubgroupOrder() - 1), s;
        Integer r = group.ConvertElementToInteger(group.ExponentiateBase(k));

        ecdsa.Sign(group, members[i].secret, k, members[i].digest, r, s);
        r.Encode(out->data, order_bytes);
        s.Encode(out->data + order_bytes, order_bytes);
        out->len = 2 * order_bytes;
    }

    bool verify(size_t i) const override
    {
        const auto &m = members[i];

        return ecdsa.Verify(m.key.GetGroupParameters(), m.key, m.digest, m.r, m.s);
    }

    bool agree(bench_bytes *out, size_t i) const override
    {
        out->len = domain.AgreedValueLength();
        return domain.Agree(out->data, parties[i].secret.data, parties[i].peer->point.data, false);
    }
};

struct State {
    bench_basis basis;
    Pool *pool;
};

bool serves(const tauec_curve *curve)
try {
    if (curve->binary)
        DL_GroupParameters_EC<EC2N>{oid_of(curve)};
    else
        DL_GroupParameters_EC<ECP>{oid_of(curve)};
    return true;
} catch (const Exception &) {
    return false;
}

void *prepare(const bench_setup *setup)
try {
    auto *s = static_cast<State *>(bench_state(setup, sizeof(State)));
    auto release = [](void *pool) { delete static_cast<Pool *>(pool); };

    if (!s)
        return nullptr;
    if (setup->curve->binary)
        s->pool = new PoolOn<EC2N>(setup->curve, s->basis.parties);
    else
        s->pool = new PoolOn<ECP>(setup->curve, s->basis.parties);
    return bench_keep(setup->arena, s->pool, release) ? s : nullptr;
} catch (const std::exception &) {
    return nullptr;
}

bool sign(void *state, size_t i)
{
    auto *s = static_cast<State *>(state);

    s->pool->sign(&s->basis.out, i);
    return true;
}

bool verify(void *state, size_t i)
{
    return static_cast<State *>(state)->pool->verify(i);
}

bool ecdh(void *state, size_t i)
{
    auto *s = static_cast<State *>(state);

    return s->pool->agree(&s->basis.out, i);
}

const char *version()
{
    static const std::string text = std::to_string(CRYPTOPP_MAJOR) + "." +
                                    std::to_string(CRYPTOPP_MINOR) + "." +
                                    std::to_string(CRYPTOPP_REVISION);
    return text.c_str();
}

const bench_task sign_task = {prepare, sign, bench_check_raw_signature, 1, nullptr, serves};
const bench_task verify_task = {prepare, verify, nullptr, 1, nullptr, serves};
const bench_task ecdh_task = {prepare, ecdh, bench_check_shared, 1, nullptr, serves};

} // namespace

const bench_peer peer_cryptopp = {"cryptopp",   version,    &sign_task,
                                  &verify_task, &ecdh_task, &verify_task};
