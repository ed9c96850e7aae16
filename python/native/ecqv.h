/* What ECQV and its Zigbee layouts share. */
#ifndef TAUEC_PYTHON_ECQV_H
#define TAUEC_PYTHON_ECQV_H

#include "batch.h"

DEFINE_KIND(tauec_ecqv_cert, "tauec.ecqv.Certificate", tauec_ecqv_cert_free);

using Pair = nb::typed<nb::tuple, nb::bytes, nb::bytes>;

/* A certificate, and its private key's reconstruction value. */
struct Issued {
    std::vector<uint8_t> cert;
    Output r;

    Pair to_python() const
    {
        return nb::make_tuple(nb::bytes(cert.data(), cert.size()), r.to_python());
    }
};

#endif
