/* The whole of tauec's C API. base.h gives the conventions that every function follows. */
#ifndef TAUEC_TAUEC_H
#define TAUEC_TAUEC_H

#include <tauec/authority.h>
#include <tauec/base.h>
#include <tauec/batch.h>
#include <tauec/context.h>
#include <tauec/curve.h>
#include <tauec/ecdh.h>
#include <tauec/ecdsa.h>
#include <tauec/ecies.h>
#include <tauec/ecmqv.h>
#include <tauec/ecqv.h>
#include <tauec/icnr.h>
#include <tauec/icnr_files.h>
#include <tauec/ieee1609.h>
#include <tauec/key.h>
#include <tauec/key_files.h>
#include <tauec/pla.h>
#include <tauec/point.h>
#include <tauec/secret_batch.h>
#include <tauec/signature.h>
#include <tauec/status.h>
#include <tauec/zigbee.h>

#endif
