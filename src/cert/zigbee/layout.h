/* Where the fields of a Zigbee certificate lie. */
#ifndef TAUEC_CERT_ZIGBEE_LAYOUT_H
#define TAUEC_CERT_ZIGBEE_LAYOUT_H

#include <tauec/zigbee.h>

#include "api/call.h"

/* Checks a certificate's length and its fixed bytes. */
TAUEC_MUST_USE tauec_status tauec_zigbee_check(tauec_zigbee_suite suite, const uint8_t *cert,
                                               size_t len);

/* A field of a certificate that has passed that check. It is empty if the suite has none. */
tauec_span tauec_zigbee_span(tauec_zigbee_suite suite, const uint8_t *cert,
                             tauec_zigbee_field field);

#endif
