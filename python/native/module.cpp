/* tauec._native: the public C API as plain functions, which the package's classes call. */
#include "call.h"

NB_MODULE(_native, m)
{
    /* A daemon thread may hold one of these functions to the end. */
    nb::set_leak_warnings(false);
    start_library();
    m.def("version", &tauec_version);
    bind_curves(m);
    bind_keys(m);
    bind_operations(m);
    bind_ecies(m);
    bind_icnr(m);
    bind_ecqv(m);
    bind_zigbee(m);
    bind_ieee1609(m);
}
