/* Reading the environment. A source that includes this defines _GNU_SOURCE first. */
#ifndef TAUEC_PLATFORM_ENVIRONMENT_H
#define TAUEC_PLATFORM_ENVIRONMENT_H

#include <stdlib.h>
#include <unistd.h>

/* NULL if the variable is unset or empty, and in a set-user-ID program, whose caller chose it. */
static inline const char *tauec_getenv(const char *name)
{
#ifdef __linux__
    const char *value = secure_getenv(name);
#else
    const char *value = issetugid() ? NULL : getenv(name);
#endif
    return value != NULL && *value != '\0' ? value : NULL;
}

#endif
