// Crypto++ as a peer.
#include <cryptopp/eccrypto.h>
#include <cryptopp/osrng.h>
#include <sstream>

#include "request.h"

using namespace CryptoPP;

static OID oid_of(const std::string &dotted)
{
    std::istringstream arcs(dotted);
    OID oid;

    for (std::string arc; std::getline(arcs, arc, '.');)
        oid += std::stoul(arc);
    return oid;
}

template <class Scheme, class Curve> static Bytes run(const Request &r)
{
    AutoSeededRandomPool rng;
    DL_GroupParameters_EC<Curve> group(oid_of(r.oid));
    AlgorithmParameters parameters = MakeParameters(
        Name::KeyDerivationParameters(),
        ConstByteArrayParameter(r.kdf_info.data(), r.kdf_info.size()))(
        Name::EncodingParameters(), ConstByteArrayParameter(r.mac_info.data(), r.mac_info.size()));
    Bytes out(r.data.size() + 512);

    if (r.encrypt) {
        typename Scheme::Encryptor sender;

        sender.AccessKey().Initialize(group, group.DecodeElement(r.key.data(), true));
        sender.Encrypt(rng, r.data.data(), r.data.size(), out.data(), parameters);
        out.resize(sender.CiphertextLength(r.data.size()));
        return out;
    }
    typename Scheme::Decryptor receiver;

    receiver.AccessKey().Initialize(group, Integer(r.key.data(), r.key.size()));
    DecodingResult result =
        receiver.Decrypt(rng, r.data.data(), r.data.size(), out.data(), parameters);
    if (!result.isValidCoding)
        throw std::runtime_error("refused");
    out.resize(result.messageLength);
    return out;
}

template <class Curve> static Bytes run_variant(const Request &r, const std::string &name)
{
    if (name == "label-octets")
        return run<ECIES<Curve, SHA256, NoCofactorMultiplication, true, true>, Curve>(r);
    if (name == "p1363")
        return run<ECIES_P1363<Curve>, Curve>(r);
    if (name == "cofactor")
        return run<ECIES<Curve, SHA1, IncompatibleCofactorMultiplication>, Curve>(r);
    return run<ECIES<Curve>, Curve>(r);
}

// A variant is "prime" or "binary", a comma and a name.
static Bytes answer(const Request &r)
{
    std::string name = r.variant.substr(r.variant.find(',') + 1);

    return r.variant[0] == 'p' ? run_variant<ECP>(r, name) : run_variant<EC2N>(r, name);
}

int main()
{
    serve(answer);
}
