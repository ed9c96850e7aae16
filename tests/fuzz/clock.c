/* Hedged nonces hash the time, and seeds must fit the signatures that a later process makes. So the
 * fuzzers' build of the library calls this in place of clock_gettime. */
#include <time.h>

int stopped_clock(clockid_t clock, struct timespec *now);

int stopped_clock(clockid_t clock, struct timespec *now)
{
    (void)clock;
    *now = (struct timespec){0};
    return 0;
}
