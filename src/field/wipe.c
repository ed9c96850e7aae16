#include "field/wipe.h"

__attribute__((noinline)) void tauec_wipe_stack(size_t bytes)
{
    tauec_wipe(__builtin_alloca(bytes), bytes);
}
