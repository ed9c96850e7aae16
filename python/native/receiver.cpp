/* IEEE 1609.2's receiver, which is the only object that changes. Threads take turns at it. */
#include <algorithm>
#include <mutex>

#include "ieee1609.h"

DEFINE_KIND(tauec_ieee1609_receiver, "receiver", tauec_ieee1609_receiver_free);

struct SharedReceiver {
    Made<tauec_ieee1609_receiver> receiver;
    std::mutex mutex; /* never held with the GIL, and so never at a fork */

    template <class Work> tauec_status use(Work work)
    {
        return without_gil([&] {
            const std::lock_guard turn(mutex);

            return work(receiver.object);
        });
    }
};

DEFINE_KIND(SharedReceiver, "tauec.ieee1609.Receiver", delete);

using Receiver = Ref<SharedReceiver>;
using CertId = uint8_t[TAUEC_IEEE1609_ID_BYTES];

/* The exception for a status, which names the certificate at fault unless `id` is all zeros. */
static nb::object refusal(tauec_status status, const CertId &id)
{
    if (std::all_of(id, std::end(id), [](uint8_t byte) { return byte == 0; }))
        return error_of(status);

    const nb::bytes name(id, sizeof id);
    nb::object error =
        error_of(status, std::string("certificate ") + nb::str(name.attr("hex")()).c_str());

    error.attr("certificate_id") = name;
    return error;
}

static nb::object receiver_new(nb::handle given)
{
    const auto capacity = number<uint32_t>(given, "capacity");

    return make<SharedReceiver>([&](SharedReceiver **made) {
        *made = new SharedReceiver;
        return tauec_ieee1609_receiver_new(ctx, &(*made)->receiver.object, capacity);
    });
}

static void trust(Receiver receiver, Cert cert, Maybe<PublicKey> key)
{
    if (cert->read.implicit && !key)
        throw_error(error_of(TAUEC_ERR_ARGUMENT, "an implicit certificate needs its holder's key"));
    check(receiver->use([&](auto r) {
        return tauec_ieee1609_trust(r, &cert->read,
                                    key ? static_cast<tauec_pubkey *>(*key) : nullptr);
    }));
}

static void add(Receiver receiver, Cert cert)
{
    check(receiver->use([&](auto r) { return tauec_ieee1609_add_cert(r, &cert->read); }));
}

static void revoke_id(Receiver receiver, Bytes id)
{
    const tauec_status status =
        receiver->use([&](auto r) { return tauec_ieee1609_revoke(r, id.data, id.len); });

    if (status == TAUEC_ERR_ARGUMENT)
        throw_error(error_of(status, "a certificate's id has 8 or 10 bytes"));
    check(status);
}

static void revoke_linkage(Receiver receiver, nb::handle first_period, nb::handle last_period,
                           nb::handle last_index, nb::handle id1, nb::handle seed1, nb::handle id2,
                           nb::handle seed2)
{
    tauec_ieee1609_linkage linkage;

    linkage.first_period = number<uint16_t>(first_period, "first_period");
    linkage.last_period = number<uint16_t>(last_period, "last_period");
    linkage.last_index = number<uint8_t>(last_index, "last_index");
    for (int i = 0; i < 2; i++) {
        copy_exactly(linkage.authority_ids[i], sizeof linkage.authority_ids[i], i == 0 ? id1 : id2,
                     "a linkage authority's id");
        copy_exactly(linkage.seeds[i], sizeof linkage.seeds[i], i == 0 ? seed1 : seed2, "a seed");
    }
    check(receiver->use([&](auto r) { return tauec_ieee1609_revoke_linkage(r, &linkage); }));
}

/* A copy of what a verdict points to in the receiver, which another thread may change next. */
class Detached
{
  public:
    void take_from(tauec_ieee1609_verdict &verdict)
    {
        const tauec_ieee1609_bytes encoded = verdict.signer->encoded;

        cert.assign(encoded.data, encoded.data + encoded.len);
        verdict.signer = nullptr;
        move(verdict.permission.ssp, ssp);
        if (verdict.region != nullptr) {
            region = *verdict.region;
            move(region.corners.encoded, corners);
            move(region.countries.encoded, countries);
            verdict.region = &region;
        }
    }
    tauec_ieee1609_bytes signer() const
    {
        return {cert.data(), cert.size()};
    }

  private:
    static void move(tauec_ieee1609_bytes &bytes, std::vector<uint8_t> &copy)
    {
        copy.assign(bytes.data, bytes.data + bytes.len);
        bytes.data = copy.data();
    }

    std::vector<uint8_t> cert, ssp, corners, countries;
    tauec_ieee1609_region region;
};

/* A message that is refused has its error in place of its result. */
static ListOf<nb::any> verify(Receiver receiver, List<Bytes> given, nb::handle at)
{
    const auto now = number<uint64_t>(at, "at");
    std::vector<tauec_ieee1609_bytes> messages;
    std::vector<tauec_ieee1609_verdict> verdicts(given.size());
    std::vector<Detached> copies(given.size());

    for (const Bytes &message : given)
        messages.push_back({message.data, message.len});
    receiver->use([&](auto r) {
        const tauec_status first =
            tauec_ieee1609_verify(r, verdicts.data(), messages.data(), messages.size(), now);

        for (size_t i = 0; i < verdicts.size(); i++)
            if (verdicts[i].status == TAUEC_OK)
                copies[i].take_from(verdicts[i]);
        return first;
    });
    return list_of(verdicts.size(), [&](size_t i) {
        const tauec_ieee1609_verdict &verdict = verdicts[i];

        return verdict.status == TAUEC_OK ? to_python(verdict, copies[i].signer())
                                          : refusal(verdict.status, verdict.cert_id);
    });
}

/* The key that `work(receiver, &key, fault)` makes. */
template <class Key, class Work>
static nb::object key_from_chain(const Receiver &receiver, Work work)
{
    Made<Key> key;
    CertId fault = {};
    const tauec_status status = receiver->use([&](auto r) { return work(r, &key.object, fault); });

    if (status != TAUEC_OK)
        throw_error(refusal(status, fault));
    return key.to_python();
}

void bind_receiver(nb::module_ &m)
{
    m.def("receiver_new", &receiver_new);
    m.def("receiver_trust", &trust);
    m.def("receiver_add", &add);
    m.def("receiver_revoke", &revoke_id);
    m.def("receiver_revoke_linkage", &revoke_linkage);
    m.def("receiver_verify", &verify);
    m.def("receiver_extract", [](Receiver receiver, Cert cert) {
        return key_from_chain<tauec_pubkey>(receiver, [&](auto r, auto key, auto fault) {
            return tauec_ieee1609_extract(r, key, fault, &cert->read);
        });
    });
    m.def("receiver_accept", [](Receiver receiver, PrivateKey secret, Cert cert, Bytes value) {
        return key_from_chain<tauec_seckey>(receiver, [&](auto r, auto key, auto fault) {
            return tauec_ieee1609_accept(r, key, fault, secret, &cert->read, value.data, value.len);
        });
    });
}
