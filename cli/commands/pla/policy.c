#include "commands/pla/policy.h"

void cli_pla_policy_init(cli_pla_policy *policy, const cli_args *args)
{
    *policy = (cli_pla_policy){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .errors_per_second = cli_arg_number(args, "icmp-errors", 0, UINT32_MAX, 0),
    };
}

/* Threads and interfaces disagree a little about the time, so the second before the latest counts
 * as the latest. An earlier one means that the clock was set back. */
static bool may_pass_error(cli_pla_policy *policy, uint64_t second)
{
    pthread_mutex_lock(&policy->lock);
    if (second != policy->second && second + 1 != policy->second) {
        policy->second = second;
        policy->errors_passed = 0;
    }

    const bool allowed = policy->errors_passed < policy->errors_per_second;

    policy->errors_passed += allowed;
    pthread_mutex_unlock(&policy->lock);
    return allowed;
}

cli_pla_outcome cli_pla_unsigned_outcome(cli_pla_policy *policy, const uint8_t *packet, size_t len,
                                         bool local, uint64_t now)
{
    const tauec_pla_traffic kind = tauec_pla_classify(packet, len, local);

    if (kind == TAUEC_PLA_LINK_CONTROL)
        return CLI_PLA_LINK_CONTROL;
    if (kind == TAUEC_PLA_ICMP_ERROR && may_pass_error(policy, now / TAUEC_PLA_SECOND))
        return CLI_PLA_ICMP_ERROR;
    return CLI_PLA_UNSIGNED;
}
