/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_233_74_H
#define TAUEC_FIELD_GF2M_233_74_H

#include "field/vec.h"

/* x^233 + x^74 + 1 */
#define FE_NAME gf2m_233_74
#define FE_BITS 233
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x400, 0x0, 0x20000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x80000000, 0x20000000000};
static const uint64_t fe_divsteps_correction[] = {0x20000000000002, 0x1, 0x200400, 0x100000};

/* r = the sum of t[i] x^(64i) for i < 7, reduced to 4 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[6], vec_down(t[5]));
    vec v1 = vec_shl(v0, 23);
    vec v2 = vec_shr(v0, 41);
    vec v3 = vec_shl(v0, 33);
    vec v4 = vec_shr(v0, 31);
    vec v5 = vec_xor(t[2], v1);
    vec v6 = vec_xor(t[3], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[4], v4);
    vec v9 = vec_xor(v8, vec_mid(v7, t[5]));
    vec v10 = vec_shl(v9, 23);
    vec v11 = vec_shr(v9, 41);
    vec v12 = vec_shl(v9, 33);
    vec v13 = vec_shr(v9, 31);
    vec v14 = vec_xor(t[0], v10);
    vec v15 = vec_xor(t[1], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(v14, vec_up(v16));
    r[0] = v18;
    vec v20 = vec_xor(v17, vec_mid(v16, v7));
    r[1] = v20;
}

#if VEC_LANES == 2
#define FE_MULTI_SQR 120

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][4] = {
    {0x1, 0x0, 0x0, 0x0},
    {0x8ae0dc93234991ad, 0x3a265cff7ad1bb3a, 0xb5315fcab0afeacf, 0x50744a04c0},
    {0x2eba22792f83f603, 0x3c041f1279bb8936, 0x15eef9a1cf67416c, 0x1c1b78d75f},
    {0xb61245a2cf94d03b, 0x55daa3fb4b30ea12, 0xbefbc452f728b50b, 0x1f58ea92d8a},
    {0x5edc059a3d47bd14, 0xb6898474a587bca, 0x1feb47cf4a6ba0d4, 0xbaab770b26},
    {0xcd0fc8fa8c422bd0, 0x85492ff5ed5ab595, 0xe440f0e3780318f1, 0x86158e0d7f},
    {0x61379dd4328cdcad, 0x6ccf1882a15c6fd3, 0x90e70fa8dc49f7eb, 0x166460dd5ed},
    {0xb340afac95b756f1, 0xa0bb95941c80136f, 0xe29c625bfeeb5375, 0xf0a09bc14},
    {0x63b75528d851669e, 0xaac8ad8c2b075b0b, 0xbaee93683fccc775, 0x4ae1c89a15},
    {0xed3b9bae4e1e1912, 0x5b6d31ada1bc6f2a, 0xa91d9d92eea7423, 0x1446c2713db},
    {0x56d1a16ed0e5089d, 0x56be2b2dd3ac8104, 0xd45191c4c53a4943, 0xcba675fdb1},
    {0x6af1b7296dc396bd, 0x15557c6cf58016ec, 0xdeb8ffc9e0dead85, 0xf216adabcc},
    {0x31bedefa228b7d2d, 0xf4fb86780d9c080c, 0x6c03117a9e51a1fd, 0x7d8948e22e},
    {0x208afde5cfe212ef, 0x339d2de05feac142, 0xc7768910e279da78, 0x6400ba1853},
    {0x3699839fd8f30522, 0xce15392f7bbf627a, 0x9faca8a2387bfab, 0x165c399e1b0},
    {0x95c66cdef68738b0, 0x14d5fa2e628a1725, 0xbeafe1b0dffe9b0, 0x17fb9da2a9c},
    {0x3d3c1adbdcf7277d, 0xce0aacbcbc8b0af8, 0xa66f8a95934d43de, 0x6aecf3e850},
    {0x2991246302911a40, 0x58fc5fc203650518, 0x328fe1fc0e24da26, 0xa685d16fd7},
    {0x224ad95216c8a6df, 0xaf99bdb3c758036e, 0xec03657abe79ceac, 0x530d83ee51},
    {0x57d25c0213f0192, 0x5c5a91405ea7bb7a, 0xe49ca66a5d0f0483, 0x1068d03ee2},
    {0xb64c608c139d9a36, 0xa166a5e63b448086, 0x5bad4cd2608ac385, 0x17e84c72c59},
    {0xcf9634e42f23db1, 0x340fdf2ec82a9c6a, 0xd81f2fc3ba736fdf, 0x105fe6b2852},
    {0xba726ce118d08889, 0x389d6ece7688643c, 0xd719c22a813d08ca, 0x19b35f814f2},
    {0xfaf087209dbcd992, 0x65d0072d3ee11a8c, 0xb856a2900c37125, 0x154e6848dc2},
    {0xd5e601fffdaf887f, 0x8e872e7d09444759, 0x227969daa8e25f17, 0x1e7c01435c2},
    {0x9182d5d63513922f, 0x3e0aad4fad7147ae, 0xde9ecb5588435fdf, 0x1d5ea0010f6},
    {0xe0fdf64be50796e4, 0x2ca95f54da71920f, 0x33d7f64c7aa1604c, 0x151ac7b7e0a},
    {0x7a3dd211b5a8c97a, 0xe0c6080a623399ba, 0x4278e0ba0a0c7dad, 0x2dabef9089},
    {0x4ab2fae663ed2f41, 0x6d83eeee92aa56e1, 0x1567c57f9c0ae581, 0x19b0d6bac7d},
    {0x617493ca59e6605f, 0x79b7130fddf1355f, 0xb791c91b8e7d8657, 0x1f0adfa6609},
    {0xaafb21e6c1448969, 0xdebc3504a5e1dceb, 0x1cae60eea9b3d944, 0x13bff6c0c74},
    {0x9f4053bdb440bc53, 0x24718159b403ee66, 0x5eb92ed0ad1f93c3, 0x159e4106469},
    {0x3d8c07e8ab697f40, 0x5ebad1cd784c97d9, 0x4772e26f026c2ef9, 0x4eee5245d0},
    {0x56490fb54e1937ab, 0xe30aa81fd0d1a07a, 0x8b1dee3ff14af220, 0x1b79ea8cb04},
    {0x1c6cf2520a58e57b, 0x8c260d87dfc5d243, 0x288d94198a3a9b11, 0x158117dd806},
    {0x7206b2a81e8c3b37, 0x8e3fd6753e4317c8, 0xc089557f8f410093, 0x15623f03a39},
    {0xa4bc2b2269622fe4, 0xa763907b2a997f1f, 0x7a9d11c00a0752c2, 0x14b6f716daf},
    {0xb042eb9a276ef1d9, 0xf5ad6b522e3f6d2a, 0x45b202c9f215c407, 0x4eed9574b9},
    {0x2e954d24028cbd58, 0xf912db5111e88881, 0x197ec6b765cd19ce, 0x14c692bb288},
    {0xb75d9c740810484c, 0xec5e5133c8b961e, 0x2403f05a3e2cc2b9, 0x3e0f441006},
    {0x776d53a15ce2558f, 0xcdd7f80e0f482d65, 0x2f679a10c88c376f, 0x1cccbbd49e},
    {0x8ec4b8bbaf7d4f55, 0xdaa186156bc532c7, 0x8973cc92e9d1a795, 0x4b4d9dd4ea},
    {0x83db2bb8ead78d10, 0xd7288c570d87f75e, 0x7a68844649f49e0b, 0xddfb7facf4},
    {0x5321822940e146e8, 0x90646ccb1320d52e, 0x8f2a91fb174c6be6, 0x1bc04d5c4dc},
    {0xecc5607d2243f034, 0xf129e28e38b181c2, 0x151cc0e2163f8066, 0x1f914fcda7c},
    {0x34f2be07959f29b4, 0xc169a43e3d03c191, 0x7d866b090fac0e82, 0xefbf36a904},
    {0x538fd192498b18fc, 0x279d7f6149f2e539, 0x25fc742b034086bb, 0x18088b58e53},
    {0x2514e8feb2363f42, 0x93a017bec7913ab4, 0x68de6aa457dd6a7f, 0xb5ff4d41b},
    {0x4209eed4dae52e25, 0x933172d636ceb42b, 0xa0c13a309a92eb16, 0xb706f43fd3},
    {0x54caf91513f8c59c, 0xc1e752105516e267, 0x75d9ed9474daabf7, 0xd8d9ab27b1},
    {0x16cdefadeb87ae00, 0x9893c026d718244d, 0xe4dbb7091ab88a3b, 0xc46e53b0fd},
    {0x55eaf5ff1a4bb30a, 0x83290ae16491db78, 0xa8607d4378938de5, 0x14103e2b1d},
    {0x55df50082c032832, 0xe7eaaaed20ee3b76, 0x59e69fa1498a4efa, 0x419bfd9b30},
    {0xb59fa8132f38e3a6, 0x4eee40cd5f28e77, 0xa96c4ddc15ecf45d, 0x1765be7fa62},
    {0x3c5fa9b62daa152c, 0x8ed9dc845f058305, 0x96a40fad614156ab, 0x9408ea086e},
    {0x3792113e079d6a4d, 0x98726605835fec37, 0xd0c769569ce32cff, 0x9e314774e9},
    {0x732f0de5419b68b4, 0xb38a9c99c6062955, 0xc38446e43b31d917, 0x7f4f654f4},
    {0x5cdb11f23539b00a, 0x58783a2bb0b2543a, 0x63e443a746a3156d, 0x41f1621313},
    {0xb9a50f49da9ea5f7, 0x5c442aa9977f31b, 0x53d95d8ba51ee556, 0x13d0b0daafd},
    {0xf17f524fea321774, 0xf841cddf671fad8b, 0x72daf4710500724e, 0x15750d51d57},
    {0x97fce58c1869ee76, 0x9998240f8dcba9b3, 0x4411d4a351d66378, 0x1f2a51b2232},
    {0xb13a556d82a7ea42, 0x2530b66f7f5fb070, 0x2b8568386a46ab38, 0x36b478de53},
    {0xaee482a947c6091b, 0x339d9e22c94714c0, 0xcdb2aa0ffc7af999, 0x10bc20393c3},
    {0x6c895a5bb50cf7c0, 0xa8137d04e9316573, 0xcea983e41b9a09c7, 0xb6b95bacc1},
    {0x38136a7ab1cdab73, 0xde83acc848789a5a, 0x3f403052c115323a, 0x14c5b015051}};
#endif

#endif
