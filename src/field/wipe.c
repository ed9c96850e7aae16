#include "field/wipe.h"

__attribute__((noinline)) void tauec_wipe_stack(size_t bytes)
{
    uint8_t area[TAUEC_STACK_PRODUCT(TAUEC_WORDS)];

    tauec_wipe(area + sizeof area - bytes, bytes);
}
