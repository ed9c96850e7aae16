/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_283_12_H
#define TAUEC_FIELD_GF2M_283_12_H

#include "field/vec.h"

/* x^283 + x^12 + x^7 + x^5 + 1 */
#define FE_NAME gf2m_283_12
#define FE_BITS 283
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x10a1, 0x0, 0x0, 0x0,
        0x8000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x8008000};
static const uint64_t fe_divsteps_correction[] = {0xaba07c355dfe3987, 0x42b5a7fdd525e03a, 0x7c355dfe3d2a400, 0x5a7fdd525e03aaba,
        0x240042b};

/* r = the sum of t[i] x^(64i) for i < 9, reduced to 5 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[8], vec_down(t[7]));
    vec v1 = vec_mulc_lo(v0, 0x2142000000000);
    vec v2 = vec_mulc_hi(v0, 0x2142000000000);
    vec v3 = vec_xor(t[3], v1);
    vec v4 = vec_xor(t[4], v2);
    vec v5 = vec_xor(t[6], vec_mid(t[5], t[7]));
    vec v6 = vec_mulc_lo(v5, 0x2142000000000);
    vec v7 = vec_mulc_hi(v5, 0x2142000000000);
    vec v8 = vec_xor(t[1], v6);
    vec v9 = vec_xor(t[2], v7);
    vec v10 = vec_xor(t[5], vec_down(v4));
    vec v11 = vec_mulc_lo(v10, 0x2142000000000);
    vec v12 = vec_xor(t[0], v11);
    vec v13 = vec_xor(v12, vec_up(v8));
    r[0] = v13;
    vec v15 = vec_xor(v9, vec_mid(v8, v3));
    r[1] = v15;
    vec v17 = vec_xor(v4, vec_down(v3));
    r[2] = v17;
}

#if VEC_LANES == 2
#define FE_MULTI_SQR 144

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][6] = {
    {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0},
    {0x13fbe0c2fc75f902, 0x38bcbf625baf47c8, 0x591ca767fc91f45d, 0xdf0c081d4b4e542,
        0x2080b63, 0x0},
    {0xfac93d1b384f9524, 0xf66f26146a90b777, 0x944ff60afd781e79, 0x60f88156b57b104e,
        0x51519de, 0x0},
    {0x346c32c1803f512f, 0xafa84b3c743633dd, 0x30cb2b57fcb4302, 0xceaad21abd6bff6a,
        0xaeb0c4, 0x0},
    {0xb74de67d94f6b03a, 0x54aacdfc46bda1c2, 0x231bfcef98bcfba1, 0xcfc607c72a9f2c1a,
        0x54361f2, 0x0},
    {0xd761c72a3c15b951, 0xea82d4952ff79199, 0x4031a822781c1f5, 0xa64d01d8a63f2254,
        0x38ea365, 0x0},
    {0x3fefd8dd1b657306, 0x822fccda41009545, 0x6709f27ed2b83351, 0x403ea2a687107b86,
        0x5f115c8, 0x0},
    {0xec2a37008c2f6625, 0x88b476fdfa56aada, 0x33277826f08a92d4, 0x6b120514fa43fead,
        0x201cd60, 0x0},
    {0x7a45c2de2ac15a0, 0x8d8c608b922fd75b, 0xb2d54b2c1b337650, 0x2b361020fa9247fb,
        0x22d29b1, 0x0},
    {0x5b566a3bf7c48e26, 0x107521427456f9f1, 0x538b2564a2c3b648, 0x2e4b21ae30cd54e2,
        0x4ca1b5e, 0x0},
    {0xf8d059ea46fea733, 0xa2e27620121f427d, 0xb6aef064d96be7b9, 0xb9d51b55e2741f33,
        0x105c2c3, 0x0},
    {0x4429bda88878ae6c, 0xadf7df1fed02214d, 0x3edef6a233d5459f, 0xd4c245dab7e80445,
        0x6d310c, 0x0},
    {0xda6f08c7ea09ec0b, 0x6cd46fecd767e377, 0x4df017a345a51b98, 0x92eb2d175ab86694,
        0x529a716, 0x0},
    {0x32ed93fbb99ad32c, 0xa312e0013c1995c1, 0xeee557705490e4cf, 0xa6996307e1c18e87,
        0x50cf0, 0x0},
    {0xe02938db3181dcd3, 0x632ed02ae9cead23, 0x151dd979d8cbb46, 0x3772ec8ddba825f2,
        0x186e1dc, 0x0},
    {0x3a90e28123bf89f4, 0x2e173c1e060cdecb, 0x6fba717017356292, 0x519cd69594ce8e1d,
        0x7f5508b, 0x0},
    {0x10508ccb67ef9409, 0xa83427f447ad53bc, 0x69542ad62e8140ac, 0x533ffcafd2cdf0d1,
        0x562c7f7, 0x0},
    {0xa1dd75fd7957b4eb, 0xadde861d313d0dde, 0x2d26546b9ca21d92, 0x56b7495b3c480b2c,
        0x5d1c6, 0x0},
    {0xaa061f4034d59800, 0xdf57e2c8f5634196, 0xcc481d051ad2856, 0x4e5a276dbf4c54f6,
        0x3d34a5b, 0x0},
    {0x91b0c618a58ea43e, 0xa04495def3854b7, 0xaa6e93731d7576e4, 0xfbf4244308126867,
        0x13d512b, 0x0},
    {0x9927318d51ac64ed, 0x71ae3ac52e3560ca, 0x4ed1db67eba3f5eb, 0xb0c49f6f0f4970bb,
        0x16b723, 0x0},
    {0xcb640d102b57f5f, 0x8cd9bd6905b4e799, 0xec49e8a45aafdd44, 0xe873b42ab148eb6b,
        0x3bb867, 0x0},
    {0x7f90cf8e06891117, 0x737158895923d0e7, 0xa4a2f7e30e3e9870, 0xf0d5b96a971770b4,
        0x1a59533, 0x0},
    {0xdf9c067c16d04209, 0x7bb3a01ce1bf4949, 0x1674218218fda5e9, 0x6f8d2fba7b8f3648,
        0x6bad544, 0x0},
    {0xffb6e5808f4fdaee, 0x44f957b1f06ef22a, 0x8d0a116ea34c942e, 0x90cde484c8409006,
        0x7b25013, 0x0},
    {0x842e50cdc409752d, 0xe9a7aaa0644c5a34, 0xd9722aa9165cb5dc, 0xc247b998e979a35f,
        0x38ba9e5, 0x0},
    {0x48e7c233b419801a, 0x9aa7fe4777bca018, 0xc1dbabf97179c185, 0xa00b2c75411b1539,
        0x43306d1, 0x0},
    {0xd1e13be5bb192f5, 0x5f0c6f166334a5f1, 0x5887ec4a6ab9ae5e, 0x52df4888e5cddaa6,
        0x274d1a1, 0x0},
    {0xfc16e11baad99d1f, 0x2c26f4c33234c39d, 0x1befa8a5a52c8476, 0x26df643bdcae587a,
        0x444ae8c, 0x0},
    {0xd424c6926d5b4350, 0xa620c965b61b522c, 0x140eb2fa35da027c, 0x5d5ac31d70daafa9,
        0x1936a87, 0x0},
    {0x9b23e76a6cd3c327, 0x1d76169c55659385, 0xb5abf14d97b2cf61, 0xa1d36ee1b6c8cd23,
        0x4899472, 0x0},
    {0x6a84c6d1c3352f02, 0x78db587c55044981, 0x31312c54923c5a6c, 0x42a74f6ef29113b6,
        0x37665d1, 0x0},
    {0x6ae26e295ede7b2c, 0x75c0cb5ff073a98, 0x77e36ca7c569b57e, 0xecc580ec6a5f551a,
        0x73a30b1, 0x0},
    {0x6af1fe98b95af1ed, 0x5bee1f8f7d4af59a, 0x6b72aff9e7e1915a, 0x849020f7c6d301d8,
        0x69b163, 0x0},
    {0x5edc5a0da24084c5, 0x5593a7c348e4a6, 0x3af86311cb9659db, 0xd41260abfdf38634,
        0x172b178, 0x0},
    {0xaa425fb740a42089, 0xf4f3518bb5b63327, 0x2524c056ff752e38, 0x80c1f5df5743552f,
        0x3e4a17f, 0x0},
    {0xb76e5245f88b9afc, 0x8863b230ef3ed70a, 0xfa0545c79f472863, 0x2a0c5c5b6d5f20bb,
        0x6b4547b, 0x0},
    {0x63b5ca6742a11658, 0x3771c2ff00ce6497, 0x200d43681cd6cb23, 0x49ba6dceebfc0cf5,
        0xf95127, 0x0},
    {0xbbda6461111cb95, 0xe0384e75a12a1cd6, 0xb71d41651b0c1c02, 0x3cbb623152cefb20,
        0x3d68964, 0x0},
    {0x55c9197ba73dc634, 0xe3d8b490402bd810, 0x2899ea7e19cf74dd, 0xdcdf2e1aca5eecd0,
        0x12058bd, 0x0},
    {0x54986e6555e234bb, 0x6e82c95bb9ddd2a0, 0x3488b1f3b656762, 0xbbfb0fb8012f95a3,
        0x72ce9a2, 0x0},
    {0x874e3c349a1a745e, 0x3f99d9815ab52a0d, 0xf87ad3f87c18e075, 0x18bab66a926ec0f0,
        0x17e04aa, 0x0},
    {0x57da4cae0232b1e, 0xe56d250afbc5e1be, 0xeacc12dec1f2e5d4, 0xc1697b7ee65d7f8c,
        0x39a7379, 0x0},
    {0x4698e87469c4be8d, 0xf8f78e5c179c586d, 0x734ecf32a7f77a07, 0x1ea0aec2d5cfd3b2,
        0xfe461, 0x0},
    {0xaa4844d116c2d2e, 0x3a382e791f053ef1, 0x84fe5bb2759f59b3, 0x696b5faf173db9aa,
        0x1b441f, 0x0},
    {0xd26ed7accb8ce9ab, 0x65725a1ae8f04fd2, 0xe4c8f24897a0fa78, 0x2083f8005e2b6eb1,
        0x186afdd, 0x0},
    {0x1034031196fd71ba, 0xc2124b6d19b3ff02, 0x5560965c7947148c, 0x42062eb94f0e578e,
        0x1500abc, 0x0},
    {0x2ca8d5f1167edb28, 0x6ce0ae15f62e3a1d, 0x4eb301eb082b4b19, 0xf9537f2a85331903,
        0x6083977, 0x0},
    {0x5dcb0787b457988d, 0x757cd23a0abc1a96, 0x1229f29b7c468358, 0x320eb6fd95f9b71a,
        0xf4d782, 0x0},
    {0xb2d610452dfb57d8, 0x74d364c53951a2cb, 0xd7415f0db67da129, 0x20e5e8a5a984acf2,
        0x4133c9b, 0x0},
    {0x54f9e5c0476ed01, 0xa7488c2d062ea80c, 0x2fa994cda6e53462, 0x6458367735adcd6b,
        0x436902f, 0x0},
    {0x741321fc82d2aafb, 0xf6d1d35f8e20e55d, 0x441f895d63fdf87a, 0x23fbbaca4fa3d8ce,
        0x4f5c9c3, 0x0},
    {0x27399665dfe11ca7, 0x6ca34c7de2f5e472, 0xf430923052bb6fd7, 0xf598fd6dd5db5441,
        0x4fa498, 0x0},
    {0xfeed8f81af11fb38, 0xc02948afaf41300b, 0xe1a3d0c97bde0e1f, 0x30defa767d29c0ec,
        0x82e00, 0x0},
    {0xfa8a341e165f3b56, 0xf5a0b007ac26ef4a, 0x9988a12936ddadf2, 0xa82fb72ec2250e73,
        0x7f35508, 0x0},
    {0xb591dfe10e48d1e8, 0x91a9d3bb3c807a60, 0x322155b214572466, 0x34780762e4062b0c,
        0x62606d9, 0x0},
    {0x413f0a1a9fc519f1, 0x56dbfb0f94150238, 0xcdcf4f4ab7f1f802, 0x1b7c466d61605796,
        0x373dae0, 0x0},
    {0xf7b3432873726123, 0x7c3add20ab8825dd, 0xe934139eaa4069eb, 0xc949a59b56b10eb8,
        0x5bfbd22, 0x0},
    {0x4a52e3a240f36a92, 0x526f9a0532b8d4c0, 0x306546317d7f126, 0x19b721500dbac8d1,
        0x332586f, 0x0},
    {0x997c90546bb01c51, 0xb5fb92ab3f6155a8, 0x65307746ab99ba7e, 0xb641267d7fe87c10,
        0x23d9776, 0x0},
    {0x81948812f9a04fe7, 0x173f4fca2fe276e8, 0x27890f54574aecfd, 0x485f68ce33600c4e,
        0x7da8f1c, 0x0},
    {0xfff25d1533e39b06, 0x4d8508fd6bfc8f6e, 0x33c41f245280a35a, 0xdbfaf87ec852885a,
        0x192780, 0x0},
    {0xb972e0057e21952b, 0xff81f8d6ee72edd5, 0x360f349667df763f, 0x653c442fccb3b21c,
        0x6cb8fe1, 0x0},
    {0xa08036bd3c4673be, 0x8301f3413744c2f, 0x24c161503f825343, 0xe54ba486733f2d3b,
        0x583510, 0x0},
    {0x5627739d6aa414b9, 0x60fd07a91ee4e957, 0xf9ebe38afe3c4c95, 0x2f5b09ce6e399639,
        0x178e790, 0x0}};
#endif

#endif
