/* Turns the hooks of a patched, static libcrypto on and off, through the linker's --wrap. With them
 * off, OpenSSL's own code does all the work, so one program can compare the two. */
#ifndef TAUEC_TESTS_PATCH_SWITCH_H
#define TAUEC_TESTS_PATCH_SWITCH_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

extern _Thread_local bool hooks_are_on;

/* How many calls the hooks have not declined. */
extern _Thread_local unsigned hooks_served;

/* Ends the program unless a step that prepares a test works. */
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition),        \
                    exit(EXIT_FAILURE)))

#endif
