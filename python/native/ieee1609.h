/* An IEEE 1609.2 certificate, as Python holds it. */
#ifndef TAUEC_PYTHON_IEEE1609_H
#define TAUEC_PYTHON_IEEE1609_H

#include "batch.h"
#include "records.h"

struct Certificate {
    std::vector<uint8_t> encoded;
    tauec_ieee1609_cert read; /* points into `encoded` */
};

DEFINE_KIND(Certificate, "tauec.ieee1609.Certificate", delete);

using Cert = Ref<Certificate>;

void bind_receiver(nb::module_ &m);

#endif
