/* Packet Level Authentication: every IPv6 packet carries its sender's ICNR certificate and a
 * signature, which any hop that trusts the authority can check. docs/pla.md is the manual.
 *
 * Nothing here does I/O or reads a clock. A packet starts at its IPv6 header and ends with its
 * payload. `now` counts nanoseconds since 1970, and a validity period counts seconds. */
#ifndef TAUEC_PLA_H
#define TAUEC_PLA_H

#include <tauec/icnr.h>

TAUEC_BEGIN_DECLS

#define TAUEC_PLA_SECOND UINT64_C(1000000000)
#define TAUEC_PLA_MAX_PACKET_BYTES (40 + 65535)

/* The Hop-by-Hop option's type, unless another from the range is set. */
#define TAUEC_PLA_OPTION_TYPE 0x1e
#define TAUEC_PLA_MIN_OPTION_TYPE 0x02
#define TAUEC_PLA_MAX_OPTION_TYPE 0x1f

/* Identities: the `id` of a certificate for packets */

#define TAUEC_PLA_ADDRESS_BYTES 16
#define TAUEC_PLA_IDENTITY_BYTES 28
#define TAUEC_PLA_MAX_VALIDITY UINT64_C(0xffffffffff)

/* The identity that may send from `address` in the seconds not_before to not_after, both included.
 * TAUEC_ERR_ARGUMENT unless not_before <= not_after <= TAUEC_PLA_MAX_VALIDITY. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_identity_encode(
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES], const uint8_t address[TAUEC_PLA_ADDRESS_BYTES],
    uint64_t not_before, uint64_t not_after);

/* The reverse. Returns false, and writes nothing, if `id` is any other identity. */
TAUEC_API TAUEC_MUST_USE bool tauec_pla_identity_decode(uint8_t address[TAUEC_PLA_ADDRESS_BYTES],
                                                        uint64_t *not_before, uint64_t *not_after,
                                                        const uint8_t *id, size_t id_len);

/* Signing */

typedef struct tauec_pla_signer tauec_pla_signer;

/* Copies the key and its certificate. TAUEC_ERR_PACKET_IDENTITY if the certificate has another kind
 * of identity, and TAUEC_ERR_KEY_MISMATCH if it is not the key's. Free it before the context. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_signer_new(tauec_ctx *ctx,
                                                           tauec_pla_signer **signer,
                                                           const tauec_seckey *key,
                                                           const tauec_icnr_cert *cert);
TAUEC_API void tauec_pla_signer_free(tauec_pla_signer *signer);

/* For use before the first packet. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_signer_set_option_type(tauec_pla_signer *signer,
                                                                       unsigned type);

/* The most that signing adds to a packet: 104 bytes on sect163k1. */
TAUEC_API size_t tauec_pla_added_bytes(const tauec_curve *curve);

/* Writes the packet with its option added. `out` may be `packet`, and threads may share the signer.
 * Fragment a packet first, and sign each fragment.
 *
 * The refusals are TAUEC_ERR_PACKET_WRONG_SOURCE, _MALFORMED, _ROUTING_HEADER, _ALREADY_SIGNED,
 * _TOO_LONG and _EXPIRED. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_sign(tauec_pla_signer *signer, uint8_t *out,
                                                     size_t *out_len, const uint8_t *packet,
                                                     size_t packet_len, uint64_t now);

/* A packet to be signed. The first five members are the arguments of tauec_pla_sign. */
typedef struct {
    const uint8_t *packet;
    size_t packet_len;
    uint64_t now;
    uint8_t *out;
    size_t out_len;
    tauec_status status;
} tauec_pla_outgoing;

/* Memory for signing many packets at once. It serves one thread at a time, and any signer of its
 * context. */
typedef struct tauec_pla_signing_batch tauec_pla_signing_batch;

TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_signing_batch_new(tauec_ctx *ctx,
                                                                  tauec_pla_signing_batch **batch);
TAUEC_API void tauec_pla_signing_batch_free(tauec_pla_signing_batch *batch);

/* Gives each packet the output and the status that tauec_pla_sign would, and is faster from a few
 * packets on. A packet's `out` may be its own `packet`, but must overlap no other's. Returns
 * TAUEC_OK if every status is TAUEC_OK, and otherwise the first that is not. */
TAUEC_API tauec_status tauec_pla_sign_many(tauec_pla_signer *signer, tauec_pla_signing_batch *batch,
                                           tauec_pla_outgoing *packets, size_t count);

/* Checking
 *
 * A checker is one hop: the authorities that it trusts, and the packets that it remembers. Set it
 * up from one thread. Then any number may check packets with it, singly or in bursts.
 *
 * TAUEC_OK, and nothing else, means that a packet is accepted. A verdict is the first that fits of
 *
 *   TAUEC_ERR_PACKET_MALFORMED          a header is broken, or the option has an unknown version
 *   TAUEC_ERR_PACKET_ROUTING_HEADER
 *   TAUEC_ERR_PACKET_UNSIGNED
 *   TAUEC_ERR_PACKET_UNKNOWN_AUTHORITY
 *   TAUEC_ERR_PACKET_REVOKED
 *   TAUEC_ERR_PACKET_EXPIRED            the timestamp lies outside the validity period
 *   TAUEC_ERR_PACKET_WRONG_SOURCE
 *   TAUEC_ERR_PACKET_STALE              the timestamp lies outside the window
 *   TAUEC_ERR_SIGNATURE_INVALID
 *   TAUEC_ERR_PACKET_REPLAYED
 *   TAUEC_ERR_PACKET_OVERLOAD           there is no room to remember the packet
 *
 * or a failure of the machine, such as TAUEC_ERR_MEMORY. The checker's clock never runs back, so a
 * good signature is also _STALE if its timestamp is more than a window before an earlier `now` that
 * came with a good signature. */

typedef struct tauec_pla_checker tauec_pla_checker;

#define TAUEC_PLA_DEFAULT_WINDOW (5 * TAUEC_PLA_SECOND)
#define TAUEC_PLA_DEFAULT_SENDERS 131072
#define TAUEC_PLA_MAX_SENDERS 8388608

/* A timestamp is good for `window` nanoseconds either way. The checker remembers `senders`
 * certificates at a time, in memory that it reserves now. Zero selects the default for either. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_checker_new(tauec_ctx *ctx,
                                                            tauec_pla_checker **checker,
                                                            uint64_t window, size_t senders);

/* Free its bursts first, and its context afterwards. */
TAUEC_API void tauec_pla_checker_free(tauec_pla_checker *checker);

/* Trusts one more authority, on any curve, and copies its key. Repeating a key does no harm.
 * TAUEC_ERR_CERT_AUTHORITY if another trusted key has the same ID. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_checker_trust(tauec_pla_checker *checker,
                                                              const tauec_pubkey *authority);

/* Refuses from now on the packets that carry this certificate, as tauec_icnr_cert_compact gives
 * it. Repeating one does no harm. TAUEC_ERR_CERT_LENGTH if it is too short or long for any curve.
 */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_checker_revoke(tauec_pla_checker *checker,
                                                               const uint8_t *compact,
                                                               size_t compact_len);

/* Exchanges the authorities and revocations of two checkers of one context. Each keeps the packets
 * that it remembers, so a running hop can take over what was set up in a spare checker, and let no
 * replay in. No other thread may be using either, and their bursts must be empty. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_checker_swap_trust(tauec_pla_checker *a,
                                                                   tauec_pla_checker *b);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_checker_set_option_type(tauec_pla_checker *checker,
                                                                        unsigned type);

/* A live hop calls this when it starts. Timestamps up to now + window, which an earlier run may
 * have accepted, become stale. */
TAUEC_API void tauec_pla_checker_start(tauec_pla_checker *checker, uint64_t now);

/* Returns the verdict on one packet, which arrived at `now`. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_check(tauec_pla_checker *checker,
                                                      const uint8_t *packet, size_t packet_len,
                                                      uint64_t now);

/* For a hop that must survive floods: makes every check that needs no arithmetic, and changes
 * nothing. If it returns false, *refusal is the verdict. That may be _STALE, _REPLAYED or _OVERLOAD
 * where the signature is bad too.
 *
 * Otherwise the packet has still to be checked. *sender is then a number for its certificate if the
 * checker remembers a good packet with that one and a nearby sequence number, and 0 if not. */
TAUEC_API TAUEC_MUST_USE bool tauec_pla_worth_checking(tauec_pla_checker *checker,
                                                       tauec_status *refusal, uint64_t *sender,
                                                       const uint8_t *packet, size_t packet_len,
                                                       uint64_t now);

/* A burst gives its packets the verdicts that they would get one after another, and is fastest
 * with 256 or more. It keeps its memory, so reuse it. It serves one thread at a time. */
typedef struct tauec_pla_burst tauec_pla_burst;

TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_burst_new(tauec_pla_checker *checker,
                                                          tauec_pla_burst **burst);
TAUEC_API void tauec_pla_burst_free(tauec_pla_burst *burst);

/* The packet need not be kept, and what is wrong with it becomes its verdict. This fails only for
 * bad arguments or lack of memory, and then adds nothing. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_burst_add(tauec_pla_burst *burst,
                                                          const uint8_t *packet, size_t packet_len,
                                                          uint64_t now);

/* For a capture that saw one packet at several places: says where those that are added next were
 * seen. A packet is a replay only of one with the same number, which starts as 0, and a sender
 * takes room in the checker for each number. A live hop leaves it alone. */
TAUEC_API void tauec_pla_burst_set_interface(tauec_pla_burst *burst, uint64_t number);

/* The number of packets that wait for their verdicts. */
TAUEC_API size_t tauec_pla_burst_count(const tauec_pla_burst *burst);

/* Does the arithmetic now, without changing the checker. It is optional: threads that prepare
 * their bursts at once, and finish them in a fixed order, get the verdicts of a single thread. */
TAUEC_API void tauec_pla_burst_prepare(tauec_pla_burst *burst);

/* Writes the verdicts in the order of adding, and empties the burst. `count` and the result are as
 * for tauec_batch_verify. */
TAUEC_API tauec_status tauec_pla_burst_finish(tauec_pla_burst *burst, tauec_status *verdicts,
                                              size_t count);

/* What a hop may let through unsigned */

typedef enum {
    TAUEC_PLA_ORDINARY = 0,
    TAUEC_PLA_LINK_CONTROL = 1, /* neighbour discovery or MLD that cannot leave its link */
    TAUEC_PLA_ICMP_ERROR = 2    /* an ICMPv6 error of 1280 bytes or less; anyone can forge one */
} tauec_pla_traffic;

/* `local` says that the packet is being delivered to this node, and so will not be forwarded. */
TAUEC_API tauec_pla_traffic tauec_pla_classify(const uint8_t *packet, size_t packet_len,
                                               bool local);

TAUEC_END_DECLS

#endif
