// The requests that live.py sends to a peer, one a line. It describes them.
#ifndef TAUEC_TESTS_ECIES_PEERS_REQUEST_H
#define TAUEC_TESTS_ECIES_PEERS_REQUEST_H

#include <cstdint>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

using Bytes = std::vector<uint8_t>;

struct Request {
    bool encrypt;
    std::string variant, oid;
    Bytes key, kdf_info, mac_info, iv, data;
};

inline Bytes read_bytes()
{
    std::string word;
    Bytes bytes;

    std::cin >> word;
    for (size_t i = 1; i < word.size(); i += 2)
        bytes.push_back(std::stoi(word.substr(i, 2), nullptr, 16));
    return bytes;
}

inline void serve(Bytes (*answer)(const Request &))
{
    Request r;

    for (std::string verb; std::cin >> verb >> r.variant >> r.oid;) {
        r.encrypt = verb == "encrypt";
        for (Bytes *field : {&r.key, &r.kdf_info, &r.mac_info, &r.iv, &r.data})
            *field = read_bytes();
        for (uint8_t byte : answer(r))
            std::printf("%02x", byte);
        std::printf("\n");
    }
}

#endif
