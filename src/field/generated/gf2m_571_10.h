/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_571_10_H
#define TAUEC_FIELD_GF2M_571_10_H

#include "field/vec.h"

/* x^571 + x^10 + x^5 + x^2 + 1 */
#define FE_NAME gf2m_571_10
#define FE_BITS 571
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x425, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x0, 0x0,
        0x800000000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x0, 0x0,
        0xa02000000000000};
static const uint64_t fe_divsteps_correction[] = {0x85a105ba7b7f0327, 0xdfad3919ace30eee, 0xa211ec4be07743a0, 0x24b8d8c56410365c,
        0xf5fb647dcd4943cd, 0x144a579b1427ac8e, 0x6ae2d4f9c7c7aa5, 0xb0986d8a89f05d78,
        0x5ccfeaf9aa3cbf};

/* r = the sum of t[i] x^(64i) for i < 17, reduced to 9 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[16], vec_down(t[15]));
    vec v1 = vec_mulc_lo(v0, 0x84a0);
    vec v2 = vec_mulc_hi(v0, 0x84a0);
    vec v3 = vec_xor(t[7], v1);
    vec v4 = vec_xor(t[8], v2);
    vec v5 = vec_xor(t[14], vec_mid(t[13], t[15]));
    vec v6 = vec_mulc_lo(v5, 0x84a0);
    vec v7 = vec_mulc_hi(v5, 0x84a0);
    vec v8 = vec_xor(t[5], v6);
    vec v9 = vec_xor(t[6], v7);
    vec v10 = vec_xor(t[12], vec_mid(t[11], t[13]));
    vec v11 = vec_mulc_lo(v10, 0x84a0);
    vec v12 = vec_mulc_hi(v10, 0x84a0);
    vec v13 = vec_xor(t[3], v11);
    vec v14 = vec_xor(t[4], v12);
    vec v15 = vec_xor(t[10], vec_mid(t[9], t[11]));
    vec v16 = vec_mulc_lo(v15, 0x84a0);
    vec v17 = vec_mulc_hi(v15, 0x84a0);
    vec v18 = vec_xor(t[1], v16);
    vec v19 = vec_xor(t[2], v17);
    vec v20 = vec_xor(t[9], vec_down(v4));
    vec v21 = vec_mulc_lo(v20, 0x84a0);
    vec v22 = vec_xor(t[0], v21);
    vec v23 = vec_xor(v22, vec_up(v18));
    r[0] = v23;
    vec v25 = vec_xor(v19, vec_mid(v18, v13));
    r[1] = v25;
    vec v27 = vec_xor(v14, vec_mid(v13, v8));
    r[2] = v27;
    vec v29 = vec_xor(v9, vec_mid(v8, v3));
    r[3] = v29;
    vec v31 = vec_xor(v4, vec_down(v3));
    r[4] = v31;
}

#if VEC_LANES == 2
#define FE_MULTI_SQR 288

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][10] = {
    {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x0, 0x0,
        0x0, 0x0},
    {0xd5d8b7f24c9a7fd6, 0xa4af511e347b009a, 0x741d0dad890c4ef1, 0x2a6475752dedbc0b,
        0x2f1eb90a208cf5e5, 0x11e200cbd23b7a24, 0x3c6969913ee871a8, 0x7816fb6acf646ba4,
        0x3062452a6295f70, 0x0},
    {0x64dfb25b99d728ce, 0xe124c59f5d8f9d3d, 0xac287c52941d680, 0x3fc1e68996baa9d0,
        0x83826891d58731c, 0xeb60c12a1d438cee, 0xcdf8706d10b938c, 0xdef730554bed3fec,
        0x22a1aca97ddc5a1, 0x0},
    {0x92acfdce748f8341, 0xfbd93d40bd7f0440, 0x5d2e381726f5a48f, 0x421a5c97af7938fe,
        0xf41f3975f69b30c7, 0xdf93af889703960, 0xf6a7d46e131ab83a, 0x110d07e50fd22b4b,
        0x20cc135f1c373d1, 0x0},
    {0x6bf65b0dfdc8fdfe, 0x5af8e6740c5fe1e4, 0x2529e937c7c0bf7c, 0x70829b9e47300806,
        0x4f8c65038d3e3166, 0x953d3419bf6cb238, 0xba6abbf26c8737c9, 0x50ba3fcbb98e6d2c,
        0x1e0ab67a6c41a76, 0x0},
    {0x6972238946185f0, 0x9134d777329525ee, 0x75a738946dcbf3f5, 0x4eced62e7ca4c72d,
        0x170238f5c6448743, 0x5ef314160a6f47be, 0xebb709241fc14368, 0xf8e13a3a7b3d5b13,
        0x4d965ab9d6b29a9, 0x0},
    {0x7fbf16c2c670d6c9, 0xe77866e7d3a9fba8, 0x88249b4031453909, 0x63c2e85e0fe40aa9,
        0x5fa420dfa463b053, 0xcc95b4e5330994cb, 0x60dcf3ebf2181bdf, 0x9dc49dba8e966531,
        0x7bd0a27833e9541, 0x0},
    {0xaaaf5fcbb36efd72, 0x874852366cba0401, 0xbf562dd055f9abd4, 0xf31e17e4583a92ac,
        0x728cfc3e4f57a131, 0x770a880e00d7b0d6, 0x79f7cda0f16c1b70, 0x9a98ccdb7228cd6c,
        0x3833d288eccaac5, 0x0},
    {0x807038101bf3b4bd, 0xca1494a821720030, 0x6c4fd56b3ea47b25, 0xd2668bfc81779814,
        0x40eec91df0832da1, 0xa9b27eb030dac488, 0x93881d3dfd219dab, 0xe4ea0aa3d113311a,
        0x781a64d31736b04, 0x0},
    {0xbc494dde0f51dc5b, 0xc24da8eaa5c448b1, 0x7763e12bf826cb8a, 0x1c905e144c2c1ae5,
        0x58312cd036192cd6, 0xf57c404a7f50d580, 0x4147c74395f414ca, 0x7979827c3b0800,
        0x7d0bb4ba9b9ef8f, 0x0},
    {0x3d32043663e9867e, 0x30e73d75fbb1554e, 0xfe72f7bdee9facf7, 0x3c4389f8cd4cb5f0,
        0x9c5ac44fbbf9fbe, 0x898e8a581be65c63, 0x362042054820142e, 0x5c8f6c475eaf0321,
        0x3d316e02dac0fa0, 0x0},
    {0xdce99076877a6381, 0xc5de3bfb4fd73a97, 0xbb2c975ac4c803c7, 0xbb4d93bc4bc2460b,
        0x556c850bc417f72b, 0x58e000aa8721ef3b, 0x6c9bdee1f599c94, 0xe55a159ba15fc067,
        0xdbdecd801e20fb, 0x0},
    {0x2706dd12f8dc768a, 0xa354c851c255e6c1, 0x12a10957143d0874, 0x66309de723f9297e,
        0xaccef9e798321597, 0x1166f6c00d73bef8, 0x6f9f3f9565797fc2, 0x8098212032aab471,
        0x3a7d2867d986c0f, 0x0},
    {0x43c7632b60a378b, 0xe266e4be2ae85de9, 0xaec99938999f3e75, 0x5b12c68129a6263d,
        0x3469f588df1b2eed, 0x8111059db5365152, 0xb1c49904951e8e46, 0x21a7fd5acf4c1e2d,
        0x74171ac5871aa98, 0x0},
    {0x56845d8915ed1e00, 0x6da81bcb18b9a21b, 0xe8535ecd283b7081, 0xeec4f2e705f82fc2,
        0xb64f802a81dffae4, 0x75e6905fe880b9fd, 0xaa4da40f0ac150ae, 0xcce404d92ffbb3f,
        0x75f858a80928c02, 0x0},
    {0x36569d0eb9a80326, 0xd74d88f000ede4aa, 0xf471f19c5966e8fa, 0x72667c93dbd38c1b,
        0x4b457cf15f9f30e5, 0x96f55f828dca7082, 0x652f250bd1972661, 0xf502b4e986c590f0,
        0x18cf5a1d11adbf3, 0x0},
    {0x2a1e8cc6e9187950, 0x49c5a6ea6e49214a, 0xb1d2d73733e2796, 0x94f6243524a9597b,
        0x127d6cbd515ae96c, 0x307624e3f516af6b, 0xa152afb658f83ed6, 0xff7aa84f7e6d3428,
        0x8e795d4b2a037, 0x0},
    {0x76a4a79d46c0d57a, 0xd1e0d4735b6ac392, 0xbac1a4458b0fde6b, 0xaa69e76437a151a,
        0x31f99a772545311f, 0x59a814960408243e, 0xdb2dce1c746eb8b6, 0x78a6da9048b37cf4,
        0x62bcb9e900e97cd, 0x0},
    {0x8ac3b79a9ab3e6a3, 0x99be99af5fd959bb, 0xa0441a5a18297576, 0x15587add87014538,
        0xd9a0f15c842df7c0, 0x55a08a047c010c0f, 0x1aad820dacce4c64, 0xe6fe6fb4477f530,
        0xd282dc9219cc2f, 0x0},
    {0x3ef4ecb229a8b8eb, 0x1bfade08c269944, 0x81cbe35b4c123e91, 0x9fe33c9110922c0c,
        0x3acf995d6100ecbb, 0xcdfafb79a885c662, 0x3f14ae5fff8b6147, 0x1dcd51e6a3121e11,
        0x4a7f17a5784801d, 0x0},
    {0x91cfb9f2aa5721dd, 0x300bd563c84a1315, 0xd8e6148a237e98f3, 0x2f12d499ed68c498,
        0x2ec6c91d56d893de, 0xa6c56126c127436d, 0xb352ee01af5181c5, 0x40e3f22e975bdda7,
        0x28173fb92a5c76f, 0x0},
    {0x7ea96f5fb68a0b4c, 0xe005a23c2e1f979c, 0x6527cbd36ac76fcd, 0x47781c59e12f7d76,
        0x2226711eec64d5ab, 0x96973bc503dbe7c9, 0xec35b61a5f83d66a, 0x2fac82fa94d5ac5e,
        0x195c3ea7c36b2b6, 0x0},
    {0x24c4d664da86c3f2, 0x8f627bba379583f2, 0xb325d115265ddab7, 0xcde7c71e6e1b7aa,
        0x21d3df77edfea03a, 0x490079124b474d6e, 0x5608ca085f3b3d5f, 0x45eac2c3ead2f008,
        0x1d536f8acdec3cd, 0x0},
    {0x9369c381fd0e9edf, 0xa0d0626ca1898d8c, 0xfe918ff2c0cea96f, 0xa3501e9a0aeba25b,
        0x31fa2d89b8627bab, 0x34b33690b1b307ed, 0x8accb1d3f3b915e4, 0xd714704a25f16ba5,
        0x9e88a0884ed173, 0x0},
    {0x9e090a05b2cf6e82, 0xe86b95a12a042a17, 0x7ef6e26f05f65028, 0x589747ad000305,
        0x54b753ccf5c471e0, 0x109ddd37609dbfc6, 0x2588df5302f397c0, 0xf3398771a37a811d,
        0x45070c092b31360, 0x0},
    {0x965a74c53f0f1aa1, 0xf203a038b5f1d6bc, 0x71c85c002ecf7b48, 0xaf3bdbcd4f89f93c,
        0x9ad28e65b0bc588b, 0x3a370fedc81beb76, 0xa5e0a3738392af41, 0x2c18f872ffc6675d,
        0x42bd0eb743811c8, 0x0},
    {0x256d0718cab90655, 0xec2c751e3978b51a, 0x806070e8fe743157, 0x3a0be5972cd03cfc,
        0xcc8b2ad809fc7eb5, 0xb81732ee93fa405e, 0x23d133e9ca59b698, 0x939986bdcb19ca13,
        0x53f8f3983e7bebe, 0x0},
    {0x528eecc1a906efb4, 0xcd1a5be6ed53201b, 0x9b83b5612108aafb, 0x6538de2d51828cf4,
        0x1c8369fa38ccd075, 0x2503c40a073c2865, 0xe04dff33eeb9868e, 0x8512ae3e149f12f0,
        0x2ba6c068120d98e, 0x0},
    {0x71f081590360dcda, 0x983c638fb62ca555, 0xc49abc6dece17e34, 0x7b3c82e8254aa11,
        0xb6a3c0d7df2bb402, 0xcd1fe6b88dc9a768, 0x4b582d8a0c36970a, 0x75fac391370646bc,
        0x4c42455baef4fb8, 0x0},
    {0x266cec9c3e538739, 0x4784c3594745bc6d, 0xc999cdd3c9851af5, 0xf2e6d9a36311a148,
        0x4237062901ee0cc8, 0xb7556fc75917c6be, 0xb9ab2979ad0994b8, 0xaa981b2dc5b9fb28,
        0x7d5dbb9698a3746, 0x0},
    {0xf323801569f1fa3a, 0xcaf52148407b1abd, 0xd37cb214211a77c5, 0x54136e6992987006,
        0x5dd8622e1ac3c282, 0x24fafa0ddef56b00, 0xbfe7603301010cc7, 0x3103a7512086dcd9,
        0x4f408a9c89a7957, 0x0},
    {0x6d47fd0b372b561c, 0xa2ab3b9e71cf98eb, 0x88fb05ce8dbd51d8, 0x8181bc64e1ebf78b,
        0x9c4d55d88b286296, 0x6bf2b970fd4ba390, 0xa0c8eb3bd24be60a, 0x9b2f6528f3612dae,
        0x4c101944ec63929, 0x0},
    {0xec34cd91d4d6dfea, 0xea6adac53e0b6eb2, 0x3e826adbe5732d98, 0xb3945aac3d78ae52,
        0x196994c55381317b, 0x5ab4656f6c629e3f, 0xdacf7ddab120eb92, 0x88ac44ae868cd2ee,
        0x120123e29c5531e, 0x0},
    {0xcaea1b23c4dc45f0, 0x8f7c45a5a7e5ff06, 0x9c66759226841eff, 0xbad4cc20dc4662cc,
        0xf3df2434c1841db4, 0xc38c3095cffe8ef2, 0x9985660ac29d8323, 0x76bcc3b8e6836c00,
        0x11001cb85409109, 0x0},
    {0x9f61fd2fc142e863, 0x5f356e0a8ca81347, 0x3efebcc89ba3b98c, 0x3172871f7aa4656a,
        0x5c5e4fbc2179dc91, 0x4ef8ecd42dec53d4, 0x3b35e401ba3da92f, 0xa06f1532143ff949,
        0x6a007709aa6f079, 0x0},
    {0x80a1c36a995b7962, 0xfe35d8e2a2b77cfe, 0x82d3795f20b68ba7, 0xde4bec9a54cd2d77,
        0xeafbb3e35e7dc577, 0xa2e8141c3c14b530, 0x40cb32aca3079e56, 0x1eea2e0513b10387,
        0x4d8ec7cc3c0d3e9, 0x0},
    {0x6edeeef1f853b39c, 0x244d48c273e9ca3, 0x5ccff04a2bc905b0, 0x8a083db729118693,
        0xb8d343cb07b8d0a7, 0x4d6c7cced7231e3, 0x3ae65f5be3469322, 0xb33434ab757d255a,
        0x1f497fb6e5ab3ae, 0x0},
    {0x610aaea00305195b, 0x533962c671587536, 0xf17a8cc0aeb4d33a, 0xd90acf442b23219c,
        0xe90e09ed4577faa3, 0xd1718b585f33de52, 0x5687b47e63bd56ab, 0x1a90f05459c71af9,
        0xfe151228557c0, 0x0},
    {0x378891ed41030a36, 0x8c74b2d8068ad531, 0x8d273543d59cbfab, 0xf52af12d48b1a16b,
        0xc4fcc815fd313efe, 0x56a7e26a84013758, 0x6eebaf6a0b8afbe8, 0x1c553f2d05fd070c,
        0x53177d4fa0f5701, 0x0},
    {0x88a10965c5508313, 0x7f5c42ca954b7803, 0xde48b63e3d554b27, 0x224717c195209fa4,
        0xf7108b83867ad4f8, 0x55e7912e46f92ef4, 0xe83495e4a1516432, 0x63885f730773d926,
        0x4a6ab178f12bb64, 0x0},
    {0x9dac60d6a80d0e25, 0xc7b9043dd910319d, 0xa1aad4bc07bdf0f3, 0x79ee05cdfcdbf995,
        0xbae98c8fb1c0f2b4, 0x258d63fb64803fd8, 0x7f23299660a99066, 0x95e766cc87433d2b,
        0x2bcdf3edcf2eeda, 0x0},
    {0x3b41756ac363809b, 0x2e35311032a0bc69, 0xbb41b0c3f3e43fe7, 0x8286fa2b8a72dbf4,
        0xd67f63075b8d566a, 0xf20f00aee9d070b5, 0x71f74bc3923629c7, 0xf0b7de0bb9721b0e,
        0x12a7eb4b6aea787, 0x0},
    {0xd58c9218a44abb76, 0xaab1711b6136bfe5, 0xdd727fc0f65f8ff2, 0x210abfddb6ff9e76,
        0xf4da9d016c72c234, 0xd7ff49a6baa0aadc, 0x332c77f2c062e30, 0x50894e7c10646bf8,
        0x15453d0ec62f430, 0x0},
    {0xef31c5658660c35d, 0xd0a02bdc34b8f656, 0xf003f8d6c774b9e2, 0x36ee93de5ebb2c40,
        0x53a61365dea974a2, 0xb5fe6c7f8654c4cd, 0xffd3f5db57d45522, 0x7029fa43e8e01f66,
        0xe9536f9404fc8, 0x0},
    {0x7c005ff90ef3d6a7, 0xb2708453bdc7e682, 0xa9b54beccc23efed, 0x16c0889bdb00190f,
        0xfcb510106be565f0, 0xd6619d65712021d5, 0xb1e7c7e17ef5f937, 0xcb9da8b4aa3bfbe3,
        0x11f396817552e57, 0x0},
    {0x17e849f782c0bbba, 0x866a1b440ba32759, 0x1e4e4bffd7e060c4, 0x18dffdb565e7bb80,
        0x80f3248e6e7b39b6, 0xc0be2b1575b09a18, 0xa1f852a5b4b9151c, 0xa7a80ab31d6d8e83,
        0x5388bcc914208c9, 0x0},
    {0xda2618ef06fdcc49, 0xc619a26ba77c2437, 0xdbdf4fd197dc3ee, 0xd1bfdd2c51dcdcce,
        0x43cb11eac9050983, 0x3000efda5d473aaf, 0x7ce8b4996c6d29df, 0x646448662f2ade88,
        0x4c7e58d1e7fe54c, 0x0},
    {0x63c8d5d25f12a867, 0x1a67ef7af705ba0f, 0xd9aba1c5d2b29d6c, 0x9df0f5a8f4751c7c,
        0xc2556a6efafcd26c, 0xec7fec3f5acbd886, 0x9a2546c4043995e4, 0xaa56bc7880d6d5dd,
        0x122fc483c63949e, 0x0},
    {0x8cb0a4b90b3b0f4e, 0xe0d16574fd0c5057, 0x85c16f7f4078f76d, 0x6d3683c314534485,
        0x6fb854d94dec3262, 0x98b6ebcd00950ef, 0xf0c6ad82d6f98789, 0x913ca7e67d6dbbe3,
        0x7dffacc1c6375ae, 0x0},
    {0x6bbb9b5597d58908, 0x5a66d9d2058c2235, 0xcc3b7bb0d1914841, 0xd4088f3e5ed330,
        0xda1b292883a929f1, 0x7dfdb02adc74f710, 0xf9037b8829267f53, 0x99dad6d7b19665b,
        0x29bdcecf52109cb, 0x0},
    {0xb63193d67b902b84, 0x69b3243721e6091e, 0x5d0da90a8e6d0ab3, 0xe28a9194386a8355,
        0x6184f36d09bb874a, 0xe849029245976592, 0xf2f0e394579f1c0f, 0x2ce20dc15ca67a6a,
        0x53152969a1374b1, 0x0},
    {0x3230adbc219f851a, 0x5217b9ac5fbed7d3, 0xaeb9cd272b1d758f, 0x5fcace99be96575,
        0xc4c0ee71ed58d55f, 0xb9e6c42406f59f0c, 0x2ee85a1bfb8032f8, 0x534cda11e291e02,
        0x76b8d267fe3cb77, 0x0},
    {0x134ff9509357db4c, 0x19e6069b08f0f88b, 0xdcf6bf45ccad06a, 0x663f2b444c1caacb,
        0x6a923324987014f4, 0xfe8531e12f066070, 0x13fd7c827e47bab1, 0xb81e7ff02704303b,
        0x45ca073e3c3e89b, 0x0},
    {0x46f3659ec1dc20d0, 0xd61b145acab3e5a3, 0x65d4c7390808bc9e, 0x7245f17b81acec3,
        0xdf0c75d86dbfe1bb, 0x22876703a722b816, 0x5fb271625e2b8667, 0x614b737ee01f3825,
        0xa8551ae1d6b210, 0x0},
    {0xa76b9c4d53234e0e, 0xcf9b0067f6001e0c, 0x1af3ae4f4e233bcf, 0x834eacc668c6268e,
        0x8c62cd3f92f0c83e, 0x8ac214a3dc651f71, 0xdf27d195b26d051c, 0x92a3ac877cf755f1,
        0x45d40a1b30a6cb9, 0x0},
    {0x9359cfd83a4ea5ec, 0x2ab21dc1685b4b7f, 0x475565acb92d1464, 0x2bdb78d48ae40967,
        0x27a2cacde4f235df, 0xafd64ce2b9f87bfd, 0x63ef252686ae40f4, 0x1cec84b673ec8cef,
        0x33b6c93fb2acb8b, 0x0},
    {0x5bbd2b4278b810ba, 0xdae2da9016589af5, 0xa31b7b0abf0e3810, 0x21dc5c766806539e,
        0xe29fde3a52ff3fb9, 0xac3a11843e475e38, 0x857322f0f3c8273d, 0x31ce394487ff0680,
        0x23f4c5f87d64d39, 0x0},
    {0x7c348aa21a780b98, 0x5d2b764304ad782a, 0xfa4d83ce3c2da7bc, 0x247d82680e1d2b4b,
        0x76b1ecf2991718dc, 0x89b4a38fe2c0fda, 0x329c9ae460cd6cf, 0x7b872ab568c74927,
        0x32bfd234a918f48, 0x0},
    {0x1548ed2f1aa37e07, 0x83a41182f451998, 0xe4f374c21818c09e, 0x7694cd14999a3af5,
        0xfff87c022719faa2, 0xbd7ee636cc42da9a, 0x8f0889a6581a5f8a, 0x58af6c08a5213f9c,
        0x5cf13313defd699, 0x0},
    {0xb09be5cf9c07eeb1, 0xa8b47c140a5db3c3, 0xfe421fc3f81b000a, 0x7abb192fae3b0a90,
        0x50b1b088edf30d8d, 0x9cd7846d43cc5f6a, 0xe2808d7b49413182, 0x544a1680f7681674,
        0x670fc5a5063f52f, 0x0},
    {0x7b26d75bc5f9e178, 0xae79e0de7e2009f6, 0xf1d724121bed8a3c, 0xd4e4d1984f69ce7a,
        0xfb5b573c9781e631, 0xf027641faec32e25, 0xe5a6f45041ee26a6, 0x189f917890306af7,
        0xb83a245b1f45e7, 0x0},
    {0x6ee24120cffc4871, 0x25543dd628ee5f52, 0xfbb60617fa005176, 0x4fa014a98019ca51,
        0x7e6f9e6b3dd0c66f, 0xf6b63d39055e541, 0x63bc330ae5d8f24e, 0x45e6348619791924,
        0x59a29e21e1f9c31, 0x0},
    {0xcf76ea235677bcc4, 0xda988d0d62dd81c0, 0xd7414ac73c5f98, 0xfeedd11fdde671af,
        0xe91246022d94e684, 0xfc3853de45a083ee, 0x48182a351986c3b3, 0x19e91a36cbc3193f,
        0x32780e0b100a375, 0x0},
    {0x729f3898d8ae4644, 0x7e31a5ae179aa054, 0x43c7fd34f308e4a9, 0xcfef5947799c3ef0,
        0x91c38a852a58fe3d, 0x4ebbfa578a4251e8, 0x55031a49b4f60709, 0xfa3e6302d4f88e10,
        0x7ee47f8e7be41fa, 0x0},
    {0x57c95c10923fd0fe, 0xbc0ab617826c9584, 0xbc62601550873b55, 0xf2f6bf174ecaea7c,
        0xe7d8ebd0eb34f87e, 0x7cd50be08d9f8800, 0xe42ff022d45c0a6, 0x40cf877c27cbb5d9,
        0x7b7c087b53c47f6, 0x0}};
#endif

#endif
