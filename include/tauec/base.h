/* The conventions of the whole API.
 *
 * Arguments   The context (or the object acted on) comes first, then outputs, then inputs. A length
 *             follows its buffer. No pointer may be NULL, unless its length is 0 or the function
 *             says so.
 * Buffers     In a pair `out, out_len`, *out_len holds the buffer's size on entry and the number of
 *             bytes written on success. A buffer that is NULL or too small gives
 *             TAUEC_ERR_BUFFER_TOO_SMALL, with a size that suffices in *out_len. Nothing is written
 *             to `out` on failure.
 * Objects     A function that makes an object stores it through a pointer, or stores NULL on
 *             failure. Each _free function accepts NULL, and wipes the secrets that it frees.
 * Threads     Any number of threads may share a context, and any object that is passed as const.
 * Forks       A child may go on using them, whatever tauec calls other threads were in at the fork.
 * Hashes      `hash` is a digest's name in OpenSSL, such as "SHA384". NULL means SHA-256.
 * Timing      Private keys, nonces and shared secrets decide no branch and no address. Everything
 *             else, and every argument of a _vartime function, is taken to be public. */
#ifndef TAUEC_BASE_H
#define TAUEC_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define TAUEC_BEGIN_DECLS extern "C" {
#define TAUEC_END_DECLS }
#else
#define TAUEC_BEGIN_DECLS
#define TAUEC_END_DECLS
#endif

#define TAUEC_API __attribute__((visibility("default")))
#define TAUEC_MUST_USE __attribute__((warn_unused_result))

#endif
