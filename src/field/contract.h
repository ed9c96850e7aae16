/* The contracts that headers state, checked in the tests' build. No other build evaluates them. */
#ifndef TAUEC_FIELD_CONTRACT_H
#define TAUEC_FIELD_CONTRACT_H

#ifdef TAUEC_CHECK_CONTRACTS
#define TAUEC_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define TAUEC_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
