/* IEEE 1609.2's time, which counts leap seconds, and Unix time, which does not. */
#include <tauec/ieee1609.h>

#include "protocol/span.h"

#define SECOND UINT64_C(1000000)
#define EPOCH (1072915200 * SECOND) /* 2004-01-01 */

/* The Unix time that followed each leap second: the starts of 2006, 2009, July 2012, July 2015 and
 * 2017. */
static const uint32_t leaps[] = {1136073600, 1230768000, 1341100800, 1435708800, 1483228800};

uint64_t tauec_ieee1609_time_from_unix(uint64_t microseconds)
{
    size_t passed = 0;

    while (passed < TAUEC_COUNT(leaps) && microseconds >= leaps[passed] * SECOND)
        passed++;
    return microseconds < EPOCH ? 0 : microseconds - EPOCH + passed * SECOND;
}

/* A leap second comes out as the second before it again. The result saturates. */
uint64_t tauec_ieee1609_time_to_unix(uint64_t time)
{
    for (size_t i = 0; i < TAUEC_COUNT(leaps) && time >= leaps[i] * SECOND - EPOCH; i++)
        time -= SECOND;
    return time <= UINT64_MAX - EPOCH ? time + EPOCH : UINT64_MAX;
}
