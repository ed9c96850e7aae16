/* wolfSSL's configuration: ECC alone, with its "single precision" assembly for x86-64. */
#define WOLFCRYPT_ONLY
#define HAVE___UINT128_T 1
#define HAVE_THREAD_LS
#define WOLFSSL_X86_64_BUILD

#define HAVE_ECC
#define ECC_SHAMIR
#define ECC_TIMING_RESISTANT
#define WOLFSSL_HAVE_SP_ECC
#define WOLFSSL_SP_MATH_ALL
#define WOLFSSL_SP_384
#define WOLFSSL_SP_521
#define WOLFSSL_SP_ASM
#define WOLFSSL_SP_X86_64
#define WOLFSSL_SP_X86_64_ASM

/* SHA-256, on which its random generator runs, in assembly too. */
#define USE_INTEL_SPEEDUP

/* With FP_ECC, its cache has room for all of the benchmark's keys. */
#define FP_ENTRIES 128

#define NO_AES
#define NO_CERTS
#define NO_DES3
#define NO_DH
#define NO_DSA
#define NO_MD4
#define NO_MD5
#define NO_PWDBASED
#define NO_RC4
#define NO_RSA
#define NO_SHA
