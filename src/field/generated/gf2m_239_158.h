/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_239_158_H
#define TAUEC_FIELD_GF2M_239_158_H

#include "field/vec.h"

/* x^239 + x^158 + 1 */
#define FE_NAME gf2m_239_158
#define FE_BITS 239
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x0, 0x40000000, 0x800000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x20000, 0x400000000, 0x8800000000000};
static const uint64_t fe_divsteps_correction[] = {0x2, 0x4000, 0x8000000, 0x100000000000};

/* r = the sum of t[i] x^(64i) for i < 7, reduced to 4 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[6], vec_down(t[5]));
    vec v1 = vec_xor(v0, vec_down(vec_shr(v0, 17)));
    vec v2 = vec_shl(v1, 17);
    vec v3 = vec_shr(v1, 47);
    vec v4 = vec_shl(v1, 47);
    vec v5 = vec_shr(v1, 17);
    vec v6 = vec_xor(t[2], v2);
    vec v7 = vec_xor(t[3], v3);
    vec v8 = vec_xor(t[4], v4);
    vec v9 = vec_xor(t[5], v5);
    vec v10 = vec_xor(v8, vec_mid(v7, v9));
    vec v11 = vec_xor(v10, vec_down(vec_shr(v10, 17)));
    vec v12 = vec_shl(v11, 17);
    vec v13 = vec_shr(v11, 47);
    vec v14 = vec_shl(v11, 47);
    vec v15 = vec_shr(v11, 17);
    vec v16 = vec_xor(t[0], v12);
    vec v17 = vec_xor(t[1], v13);
    vec v18 = vec_xor(v6, v14);
    vec v19 = vec_xor(v7, v15);
    vec v20 = vec_xor(v16, vec_up(v17));
    r[0] = v20;
    vec v22 = vec_xor(v18, vec_mid(v17, v19));
    r[1] = v22;
}

#if VEC_LANES == 2
#define FE_MULTI_SQR 120

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][4] = {
    {0x1, 0x0, 0x0, 0x0},
    {0x1d853cdc9ae4b0c4, 0xbc01b229c50c750, 0x191e73b1c6c61b5d, 0x703b24244a1},
    {0x602ff54c7aa51d93, 0x46fd7a1f9f42b573, 0x6eb1624018021387, 0x6922c915665b},
    {0x121a8f18ee4e843f, 0xd831f4b77d9709d8, 0x2cded5f39c93e1fe, 0x61c002d11f70},
    {0x831a2b3a15f7fb27, 0xce432d4c610509b5, 0x865e96a4f3da39a9, 0x7baa78db3a1d},
    {0x54d100b9fd7d635c, 0x69e393c0a284fd86, 0xbf48f23094f67427, 0x5b1175bbc2e0},
    {0x7a0ee9009329727a, 0xa3a8f267eb0a9ce0, 0x839d1e74fe4009e0, 0x4a6bfe86fb48},
    {0xe7a4a61dcfe24a60, 0xe31354b841eab551, 0xd1db3ce43469df1d, 0x60e1574e8883},
    {0x41af4463b471620f, 0x77edd2298921a4bd, 0xec6131f97a6817d, 0x12f1dcf6be8d},
    {0xf065558d1927a39a, 0x1978ee11cfa9958c, 0xe29e1c90798386a6, 0x53024062c710},
    {0x3aaca5b9eb8994d0, 0x2481be4c5a049bc3, 0xf16dc178ec14cbbf, 0x412fd8f81618},
    {0xf9f970ded380cf45, 0xcb1a0f20b05a3790, 0x22985b59128dd445, 0x1c4a75458eb4},
    {0x2b22ef389c5aa2fc, 0xc2b242e82b24b2ca, 0xb63a07207194c04f, 0x87ae7074463},
    {0xb3a507c9ee0ded6b, 0xe308ed869415f440, 0xd1d0452e932ed834, 0x42a03cc0bcb4},
    {0x3d62f619f9cc83a, 0xe78a5ee4ac744174, 0x535fe3ca511be702, 0x390cedf2b9b3},
    {0xcd8fe19c30ee71bb, 0x77e5289852495cd3, 0x793d5ede779690ab, 0x3a5e2d54ce41},
    {0xe7ec6dbf15290980, 0xe179134b57eed6fc, 0x6a22ccdc85b610f8, 0x66e793b9b8ce},
    {0xb1859efbd41ce4d7, 0xb0caabe1f84994d5, 0x4f1749a64103eedb, 0x17b2a10012ba},
    {0x554dcd69c77f2acc, 0xc7a802b5c3046351, 0x58837e895214e85c, 0x7f8a415f135e},
    {0x938b2cd53b04042b, 0x191054e7109049a2, 0xa19f4665f836867c, 0x749b929c7d0e},
    {0x814e5c3ab11b4cea, 0x7ca6b1126f85e4a1, 0x47c6c542d3c4fe52, 0x487b78bc75ce},
    {0x1ff12a5a191e0d06, 0x5a9bca7811dba059, 0x58daee941b44ec0f, 0x212b6438297},
    {0xdd81a9e8e93a01f0, 0xc2d067da77d616e4, 0x4b795594ce65594c, 0x120803fc1458},
    {0x4715add05d425eaa, 0x434661072661b195, 0x9a9bffa1c16db716, 0x6bc574a56b99},
    {0x8cc69e0ae4b17950, 0x5ad8043b4c453b67, 0xac426f306d4ecf28, 0x4a0dc9e95fb9},
    {0x57a203ac2a37a51d, 0x815d1d8f20007285, 0x83446ca7b2e7667c, 0x14dcf411d960},
    {0x2ffdf17966609ab3, 0xe25534334ded9f59, 0xed9ce80c4f34f602, 0x138ec2bb36fe},
    {0xd8de680c9a0ea972, 0xc57fe12aa0d4ca86, 0x3ebaaf62c16e7437, 0x75b82e86090c},
    {0xd2f2d207aecfdf8a, 0x76feac1ae19c71a6, 0x11fb69211f4a374a, 0x13aff51d1867},
    {0x2cec3992a730c638, 0x85a66829a640bde1, 0x878502d91acaeb48, 0x25af62ea39dd},
    {0x9ac3d12d04571611, 0x5ea273eda6fd79d9, 0x7771243c34166ad3, 0x50bb4118a8bc},
    {0x3586e37778fd45aa, 0x24888051fed9eb15, 0x62d69f039e6f4ed7, 0x52afe5d558d4},
    {0xb577a2c758311bf2, 0x1d18b1b1f3b19f29, 0xd8bc82865a829cd, 0xbf684363bee},
    {0x74ec4ee15dbb430b, 0x7af85bb5b50e6b97, 0xb329883a7adf62d8, 0x3f72a3bf520},
    {0xe3cd8aed66db9f83, 0x32a6093c8783089, 0x19f2e1ec4a8d34bf, 0x4b1de2fabeec},
    {0xb80b92c3e67b1784, 0x3310d12f71a9191b, 0xb8ea7201ef10ce9a, 0x2ba4d1169977},
    {0xe357f5d0bb1a30b9, 0x811a2bacd1d62db7, 0x1d789a2063f873c5, 0x20972c5cdd32},
    {0x4e3ed26110a20830, 0xf52d2a97a51bd6a3, 0xe6300fbdb01014ff, 0x2b0c33685a8e},
    {0x6bce61ef1a0c187e, 0x82ab213d3923f14d, 0x45276cacc5f98d43, 0x433788380e62},
    {0x4b942f7fe98848ec, 0xc6d3f161c9556713, 0x1f269b528e1727da, 0x16222edc61d},
    {0xff96715940e16468, 0xf569f5262449ff3a, 0x8ad92638e4f8716e, 0x1a0bc12ef783},
    {0xb7b23afa93444e8b, 0xb61a011069caf85b, 0xdd65df3a139ba6b6, 0x78c2a66c9bb2},
    {0x30a3da3a5cadc38e, 0xe6c9edacc66052d9, 0xb634e1ab462e32c5, 0x51aa1e3429b3},
    {0xce5ac20f9c5bac2e, 0x4e8a3cc6dfb901f2, 0xa8b77cc2f350c746, 0x43cf1e48c46a},
    {0x6c0632859b18b490, 0x7bd63773c771e52a, 0xd9732b50229074da, 0x7f529a849cbe},
    {0xed3db4566ae521f9, 0xda592f5e45e45890, 0xda66810689ba918d, 0x360014d4b540},
    {0xd0bf51e36421aa6d, 0x878fefaad816ba61, 0x516b470193c69388, 0x4246c458ba4c},
    {0x3eb836c9395a9874, 0x6d3eae783d55144a, 0x250e27fb0aca8065, 0x344699f0fcb2},
    {0x30c05d8fa3b4be22, 0x30192cff5a016585, 0x156f59731f839ce4, 0x28b85986a3e4},
    {0xe262e9e6ba9f3e0, 0xc6890a06509103fd, 0x461d1afa5206a0bf, 0x4780ca9c1b3b},
    {0xc4c317a57a616de6, 0x64256da5d96edad0, 0x99eb9affc14914b, 0x74d193d02ed9},
    {0x967b361dabbf0f47, 0x64ce4d7b0696b3a1, 0x6c6f46a970802ec8, 0x6711ace768d},
    {0xea4fd77a37ae6fd7, 0xd6f1b89450b5603d, 0x761d4cd6af8f9b7, 0xe44ba2e55d3},
    {0xff3bc7d5c7c14154, 0xa9aa6269c936ace8, 0xb8fb639e934b06d2, 0x4c153fed2845},
    {0xce186d1a2a34a102, 0xdf9c99ea3c09aa8a, 0x5fb53c93c5f50ffc, 0x55c17d5617bf},
    {0x3771537312073f06, 0x2d57819a22a50a0c, 0xed4eedb20aaf70fa, 0x6a1cd09c64a5},
    {0xc7f7a5b2e534eecd, 0xae9f7cd758461628, 0xbbbb28727c2e0243, 0x52d1ac12561f},
    {0x830576d1fa2f76cb, 0x9053e29c9045ccd8, 0x4cdb378e7031dfeb, 0x4d66b98db627},
    {0x6a267995ab2d683, 0x9076001ca28210d5, 0xae35ae7223e2907e, 0x1842cc47f4ef},
    {0xd2ffa89e2dc661c5, 0xc76da880ce8e1fd5, 0xdc408bc3ffbc84b1, 0x13127d14ea8b},
    {0x358fa49c27ae04d9, 0x7b4759651fe143a1, 0xf3a5ca78ee13e2e, 0x77f892e89931},
    {0x2dab95938040df62, 0x80c96dd98d13906f, 0xe15001f5fa2cd3c6, 0x481bdacd990d},
    {0xbc48ee55be6c4c1, 0xf32893af454fce2f, 0xe58b93e0a7616d4c, 0x54864f0b8fce},
    {0xb1cf65a1a7d02843, 0x6dbb7a3c130fa047, 0xf38ecfa24e590d2d, 0x765c96f19b43},
    {0x331b6dcef32d5144, 0x858bb08149c12c41, 0xa3b74e9be9b851f7, 0x5edfe7bf1f12}};
#endif

#endif
