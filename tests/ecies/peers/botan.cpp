// Botan 2 as a peer.
#include <botan/auto_rng.h>
#include <botan/ecies.h>
#include <botan/parsing.h>

#include "request.h"

using namespace Botan;

template <class Side> static void configure(Side &side, const Request &r)
{
    side.set_label(std::string(r.mac_info.begin(), r.mac_info.end()));
    side.set_initialization_vector(r.iv.empty() ? Bytes(16) : r.iv);
}

// A variant is the KDF, the cipher, its key's length, the MAC, its key's length, the point's form
// and the flags, with commas between them.
static Bytes answer(const Request &r)
{
    AutoSeeded_RNG rng;
    EC_Group group{OID(r.oid)};
    std::vector<std::string> v = split_on(r.variant, ',');
    ECIES_System_Params parameters(group, v[0], v[1], std::stoul(v[2]), v[3], std::stoul(v[4]),
                                   v[5] == "compressed" ? PointGFp::COMPRESSED
                                                        : PointGFp::UNCOMPRESSED,
                                   static_cast<ECIES_Flags>(std::stoul(v[6])));

    if (r.encrypt) {
        ECIES_Encryptor sender(rng, parameters);

        sender.set_other_key(group.OS2ECP(r.key));
        configure(sender, r);
        return sender.encrypt(r.data, rng);
    }
    ECDH_PrivateKey key(rng, group, BigInt(r.key.data(), r.key.size()));
    ECIES_Decryptor receiver(key, parameters, rng);

    configure(receiver, r);
    return unlock(receiver.decrypt(r.data));
}

int main()
{
    serve(answer);
}
