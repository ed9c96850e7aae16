/* Keeping signed fragments away from connection tracking. It would reassemble them on their way out
 * and cut them up again, each with the first one's signature. */
#ifndef TAUEC_CLI_PLA_NOTRACK_H
#define TAUEC_CLI_PLA_NOTRACK_H

/* Makes this nftables table, and returns a socket with whose closing the kernel removes it. On
 * failure it sets errno and returns -1.
 *
 *     table ip6 tauec-DEVICE {
 *         flags owner
 *         chain output {
 *             type filter hook output priority -450
 *             (if there is a Hop-by-Hop header and a Fragment header) notrack
 *         }
 *     }
 *
 * The kernel fragments its own packets after that hook, so the rule meets only those that a raw
 * socket sent as fragments. */
int cli_notrack_fragments(const char *device);

#endif
