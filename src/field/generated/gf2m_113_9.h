/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_113_9_H
#define TAUEC_FIELD_GF2M_113_9_H

#include "field/vec.h"

/* x^113 + x^9 + 1 */
#define FE_NAME gf2m_113_9
#define FE_BITS 113
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x201, 0x2000000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x2000000000000};
static const uint64_t fe_divsteps_correction[] = {0x884022100884003, 0x210088402210};

/* r = the sum of t[i] x^(64i) for i < 3, reduced to 2 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_down(t[2]);
    vec v1 = vec_mulc_lo(v0, 0x1008000);
    vec v2 = vec_xor(t[1], v1);
    vec v3 = vec_xor(t[2], vec_down(v2));
    vec v4 = vec_mulc_lo(v3, 0x1008000);
    vec v5 = vec_xor(t[0], v4);
    vec v6 = vec_xor(v5, vec_up(v2));
    r[0] = v6;
}

#if VEC_LANES == 2
#define FE_MULTI_SQR 60

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][2] = {
    {0x1, 0x0},
    {0x16b05021463b66fe, 0x7de2ae1c994},
    {0x3b44ec24a49d41de, 0x505bedae4277},
    {0xee7de9f8a5462a92, 0x1f06b719dacf9},
    {0xb22a4d460f8e87fe, 0x188119a6ff7c},
    {0xc643ac4c5b03929e, 0xc9a8b18e0819},
    {0xb5fde2696fb1eb84, 0x1bfc51b76de81},
    {0xbd5fe39e181c8aac, 0x9d6b66de431a},
    {0xb60a3feb9af873d6, 0x144a43150d1f0},
    {0x35a97054dfe2878a, 0x5860c394eea0},
    {0xe56f402400f4ad76, 0x7961a6353390},
    {0x4866181e13b3068c, 0x19debff1c9998},
    {0x8a8e39eb7501b63a, 0xa2abed0dd1f6},
    {0x88b2423a2232dff0, 0x32f754d0aa42},
    {0x7dfa0c5384a376d8, 0x60e99b33df0f},
    {0x7838c5a0873fcc22, 0xabc9abaa49fa},
    {0xc9957c95bfc17716, 0x9808375857d4},
    {0x9907a43ea1337e44, 0x17c0d523991dd},
    {0xe1892a6a621042c4, 0xcf51f503c53},
    {0xcef617cd65a70c98, 0x27d115867c4f},
    {0x138dd2d3e4853b16, 0x5fe19b44b21f},
    {0xead38fe912f3432e, 0x26d204bcf957},
    {0xd1ec24e4e0a548d0, 0x1e5e8ee37feff},
    {0x3b55a49f8d250d88, 0x66452e6ac544},
    {0xc468a9d4fbde2544, 0x66126237af6d},
    {0x9c0d2cfb577fd048, 0x1f158f8ce1b79},
    {0x2cc063365d173122, 0x143d32f9f9d9d},
    {0xa46c096b12479b62, 0x15f36489f9bda},
    {0xc7c3b9afc02b9fe2, 0x15f106b31f4a2},
    {0xf04fc736a2e1e060, 0x81362274d659},
    {0xa6274c20bee70a86, 0x6232b975a366},
    {0x6a38260162192bd6, 0xb1ae9f1da8f0},
    {0x8de44ddaadcd2914, 0x21b15575568a},
    {0x8d29b69c29be1c46, 0x11e45f0b23750},
    {0x7e0a4d4ecbce43a, 0xdabd152989d3},
    {0xe70dc4595abfc7b6, 0xbad4a957675e},
    {0x9c8153b91dd2fa10, 0x1103c3fcdc1ff},
    {0xd285abd906d276ca, 0xe53f19e0826},
    {0xa00e1ead5d2ab968, 0x424fa894c199},
    {0x407dd47499f9ae52, 0x11a32589d07ab},
    {0xcc5d669250ee959e, 0x1daffa45b4b7},
    {0xb4bd86315739e592, 0x58e127c2ec84},
    {0x73f93eb48ddbee74, 0x475e6cd7440c},
    {0x5ac3d141e69549c, 0x120c75718cfe0},
    {0x43dfbaee6fbaad2a, 0x1ef0cee642a3f},
    {0x4b2c065969c55b0e, 0x36d484057087},
    {0xe233d09985c12e8, 0x10f0b5d1c976b},
    {0x9a719a394cc3d7e, 0x15bae23de525},
    {0x428ba66adf69bc12, 0xa4b40d75f17},
    {0x6e9de8baa9344cde, 0x557e63e4f3fb},
    {0x6d3e50e29ae0b442, 0x1abc0cca53fb5},
    {0x4a49c6c0c7e9d02c, 0x1cb7bb0deacd7},
    {0xe4baf0fcf4acc6a4, 0xdd53b983d27f},
    {0xd9d3dc4c9ff26c66, 0xf6708240d253},
    {0x74eff5e6ada23684, 0x1c9ff96db5c24},
    {0x31fb8d64ab52fe5e, 0xcf21af72b17c},
    {0xd3d5be8967067886, 0x8daec5d50b72},
    {0x7b1230d9bf40dcd0, 0xff51e1b60037},
    {0x5edd689a1df5fea0, 0x3150c69b0303},
    {0x9e16d5c98d70688a, 0x1c0fd23fd8779},
    {0xde98f3039e0a6214, 0xa12169767b5},
    {0x7f2f97d663bccda, 0x11513b086fdb},
    {0xc5e8e3342ed15b14, 0x12684f27f75aa},
    {0x3b88ea23b5ddb5f0, 0x127fa1c46b733},
    {0xdfc8cc9b6023753a, 0x15755b3c0c8d9}};
#endif

#endif
