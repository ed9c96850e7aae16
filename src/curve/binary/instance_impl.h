/* Everything that is compiled for each binary field and back end. The includer has included the
 * field's generated header, which names the field as FE_NAME. */
#include "curve/generated/instances.h"

/* A single operation has no use for more than two lanes. */
#if VEC_LANES <= 2
#include "curve/binary/arith_impl.h"
#endif

#ifdef TAUEC_WITH_BATCHES
#include "curve/binary/lanes_impl.h"
#endif
