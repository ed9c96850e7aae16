/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_409_87_H
#define TAUEC_FIELD_GF2M_409_87_H

#include "field/vec.h"

/* x^409 + x^87 + 1 */
#define FE_NAME gf2m_409_87
#define FE_BITS 409
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x800000, 0x0, 0x0,
        0x0, 0x0, 0x2000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x2000000};
static const uint64_t fe_divsteps_correction[] = {0x20000000000002, 0x4000000000000, 0x800000000000, 0x200,
        0x100000000, 0x80000020000000, 0x0};

/* r = the sum of t[i] x^(64i) for i < 13, reduced to 7 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[12], vec_down(t[11]));
    vec v1 = vec_shl(v0, 39);
    vec v2 = vec_shr(v0, 25);
    vec v3 = vec_shl(v0, 62);
    vec v4 = vec_shr(v0, 2);
    vec v5 = vec_xor(t[5], v1);
    vec v6 = vec_xor(t[6], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[7], v4);
    vec v9 = vec_xor(t[10], vec_mid(t[9], t[11]));
    vec v10 = vec_shl(v9, 39);
    vec v11 = vec_shr(v9, 25);
    vec v12 = vec_shl(v9, 62);
    vec v13 = vec_shr(v9, 2);
    vec v14 = vec_xor(t[3], v10);
    vec v15 = vec_xor(t[4], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(t[8], vec_mid(v8, t[9]));
    vec v19 = vec_shl(v18, 39);
    vec v20 = vec_shr(v18, 25);
    vec v21 = vec_shl(v18, 62);
    vec v22 = vec_shr(v18, 2);
    vec v23 = vec_xor(t[1], v19);
    vec v24 = vec_xor(t[2], v20);
    vec v25 = vec_xor(v24, v21);
    vec v26 = vec_xor(v14, v22);
    vec v27 = vec_xor(v8, vec_down(v7));
    vec v28 = vec_mulc_lo(v27, 0x8000000000);
    vec v29 = vec_mulc_lo(v27, 0x4000000000000000);
    vec v30 = vec_xor(t[0], v28);
    vec v31 = vec_xor(v23, v29);
    vec v32 = vec_xor(v30, vec_up(v31));
    r[0] = v32;
    vec v34 = vec_xor(v25, vec_mid(v31, v26));
    r[1] = v34;
    vec v36 = vec_xor(v16, vec_mid(v26, v17));
    r[2] = v36;
    vec v38 = vec_xor(v7, vec_down(v17));
    r[3] = v38;
}

#if VEC_LANES == 2
#define FE_MULTI_SQR 208

/* Row i is x^i, squared FE_MULTI_SQR times. */
static _Alignas(16) const uint64_t fe_multi_sqr_images[][8] = {
    {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x0, 0x0},
    {0x7d1dde4638ebffca, 0x119685c53de9354c, 0xb47dd48de3efe90b, 0x1832a303b4462a53,
        0xdc9a59644f75ff7e, 0x3e9a6674607b9907, 0x173b7dd, 0x0},
    {0xa56a7cc777d572c4, 0xfecaeb40b174329e, 0xa58b4c586acb8dee, 0xa5940ef8bd64b74c,
        0xa5bcc0e501be7e1, 0xcab8b882ab60a25e, 0x1cb96e3, 0x0},
    {0x6107eed239211074, 0xf887f1dbb9143772, 0xe073f8174e65a072, 0xf41490bb2361c375,
        0x8c0ff50592aa6cd4, 0x5a13f394b01311e9, 0x1a54ca, 0x0},
    {0x1db57199b506f03a, 0xaeb15b608dad0bd, 0x3c057a58d100b3ee, 0x531cfa152348e7a8,
        0xb475563636cf5463, 0xdf2a07ed2373b537, 0xed22f1, 0x0},
    {0x48dff1be20af8138, 0x30f9c99416a2dfe8, 0x95ef871de131a485, 0x9731100c7d460214,
        0x41b41478fa966c7d, 0x3c95a3095a698971, 0x549b78, 0x0},
    {0xa769ae012b0a3512, 0x3c3c8d2fdd54f1a6, 0xd88509e0d666235b, 0x85ab71a478156fab,
        0xc2e09c269144d780, 0xcd68374cb700d6af, 0x144e75d, 0x0},
    {0x75186e353fe13b50, 0x65828205307c323, 0x9ffd357a2d722aeb, 0xdb9b3924b49c89cf,
        0x9fcf11c3c932231, 0x3f8828505c8bdc0e, 0x810dd0, 0x0},
    {0x679b28bc7d28adee, 0xdd4f53cdc28b634b, 0xce039e57de392acd, 0x8983caf2cd5fc89d,
        0xaef2dc603cad7b3, 0x467bc5f8ee827205, 0x3a39d6, 0x0},
    {0xc800b68d28ff4cbe, 0x8f1659c6e535c3d4, 0xd91893f08ba77f1b, 0x847fef53cff9571a,
        0x7551734a169b7648, 0x71a55257f30f792c, 0x120b04, 0x0},
    {0xaca2c45f42812d68, 0x3d4bb9e1cb81e7dc, 0xd95ba47fb7218f0a, 0x30dbc58c55f7cc44,
        0x128174cde65e65e1, 0xa7caf147b825ccb3, 0x10dc920, 0x0},
    {0xf8ca3c89c55d989c, 0xf933c24c62d2984f, 0xd74b59c02dcf3b86, 0xe8d6a0f97ef7aaa,
        0x6adbc7427d27d032, 0x7a5479e5da8ebc6f, 0x1af6eb1, 0x0},
    {0x6452264af33018e, 0xdee0056109d42081, 0xe9575b2095884c2d, 0x9f326bfc563e5475,
        0x8f9d29369ed11068, 0x4a8da8b93c8e6517, 0x198087b, 0x0},
    {0x9ae235a4cb457538, 0x1d412190b4fb6cfb, 0x715c8014a6a4d9d0, 0xb4fab369e1acdcf0,
        0x8461e02742c74054, 0xf21a0e6125a649bb, 0xff76fb, 0x0},
    {0xaffd7c2327cdb120, 0x602c5b8a6fca7b3, 0xc5d4fc46a970d293, 0xa9402b0165ebad6a,
        0x2449c058b92436b9, 0x6da9c542fbe53553, 0x1715495, 0x0},
    {0x996f76fad64dbe70, 0x872be680c60d38b4, 0xa190454e8309b428, 0xf4d05298cbca83f6,
        0xc72cb9dddeac1380, 0xf2fa093c3216ac38, 0x124c0d9, 0x0},
    {0x9f51a4ea6e5b5656, 0xcba2c6e425e0ef78, 0x28bc1a1002e8323d, 0xd3504cc4276a2b92,
        0x19efb07e6f70065e, 0xe5e99a0c4e1fb3b9, 0x46b603, 0x0},
    {0xe049f0b8bef2aa6e, 0xedd9aa66e78f6b74, 0x3506499fe82ff997, 0x121b6767283cbaad,
        0x31a5da2cfa79b288, 0xe3f1fb7fab82b6bf, 0x1ed9db4, 0x0},
    {0x2668d5ff9ad267fe, 0x8f0d6131181eca7b, 0xc69d2254cf34e7da, 0xe092394fdc8cd48e,
        0xc7098affd2946fde, 0x2680495f84f71c9c, 0x1548701, 0x0},
    {0xab5fac2e1282b912, 0x973973b0bdb441bd, 0x1d02e477d275d84d, 0x5c10e3cc4d73717b,
        0xccd0e8c203539053, 0x20f4c4dc87100c5a, 0x174bf34, 0x0},
    {0x1084e8010e519662, 0x4cff44c7c118b9d7, 0x992d6cff1f1dbb0e, 0x78769690c265018b,
        0x85dc1ea3a5131cf8, 0x209310631aac263e, 0x1907cbd, 0x0},
    {0x7add276d24842146, 0xeae87c9b2f3fa1ae, 0xa5a35536386bbe9f, 0xf635c4b4ca0c073b,
        0x5b30f6689325be07, 0x3078b870500c60d3, 0xe06386, 0x0},
    {0xf8999bd3636849d8, 0x9453c6406b58e269, 0x1e99575ffd965eb8, 0xf81f6e8a266cb3b9,
        0xe1ea4cacf3602e37, 0x2f6680daa21ddd1f, 0xb63bca, 0x0},
    {0x17c74698b843922, 0xf695349cb8a1fed6, 0x2126b0916c455e0a, 0x851562f9d00a854e,
        0x2102656d5bd6e2fc, 0x6d893609a8826def, 0x4bfa5a, 0x0},
    {0x6efd05af828be074, 0xd55f7561beaebe1a, 0x30968e65ab3d9481, 0x4981cae06af1b993,
        0x3126b096f9606f1e, 0x351fa38836616ce7, 0xa0a441, 0x0},
    {0x5fc86f92a56f7838, 0xe965b7d29cd41a42, 0x285e71e026bd49c, 0xf3083ee2e324acf3,
        0xe056d97c72c6a572, 0x4c23b104448e13d7, 0x114afe4, 0x0},
    {0x70459811b53305e8, 0x411ccd26d9314c90, 0x54564fc956685f89, 0x65f2a6a4480b45ee,
        0x3e1a41920ce35a0d, 0xde2fe2ffc610f241, 0x16ffa8a, 0x0},
    {0x5b1955c53f24f1f4, 0xa3d64bc15fba9a9a, 0x9b3c5b91e66510ff, 0xbcaae28dd024bc53,
        0x6e952f2a708cbfdd, 0x2940e89184539d48, 0x1b12248, 0x0},
    {0x49d72f9c783ae88, 0x9a36b4a671faa425, 0x150ca022f4970916, 0x99ccc382595c74b8,
        0xdcd133aa7ae4dd7, 0xcd608c9e3cb674fd, 0xdfd0cd, 0x0},
    {0xd38f5a08a42fa82c, 0x39ea07f1441905a4, 0xb8446d90bcaef295, 0x8ab37ebc7357551e,
        0x3c1d45ee371b7567, 0xf5a72c8fcdfa3b7, 0x1707de8, 0x0},
    {0xd33e9853c7769fa0, 0xc2a0053acd1c5746, 0xe5f8acf8ae237854, 0x3c42b5795ed73822,
        0x7482e957d640da36, 0x4568e1ef832fb304, 0x971c68, 0x0},
    {0x1bde746d29f73e8a, 0xf49422c82710de6c, 0xb3cc366b35679f19, 0xd78959760c09380d,
        0x8c308638921e3964, 0xd4fc8634e181e170, 0x16ef048, 0x0},
    {0x9efc19ed99b4bb3e, 0x1f19eb7cd39ad6c4, 0x905abb4b3e9ac144, 0xd7f2a1c4f0bb7ae7,
        0xe254295d7e44aaa6, 0x8a5547af58af70f0, 0x1c4b32, 0x0},
    {0x34f61f01bbd40d24, 0xd0e3832654f4215, 0x387a742a492caa17, 0x74f5b6ba75cce13e,
        0x7664f60a9d086a41, 0x9b502c51fdd4096e, 0x9916eb, 0x0},
    {0x65f6fd8ce4ec1c5c, 0x92706445d32a6de2, 0xf6567d6be75fe4e6, 0xcb22fe9395a70cac,
        0xb78afff323b04223, 0xfca2d83f03aed0aa, 0xbf29a4, 0x0},
    {0x9648f0750d25cd66, 0x5f67e9197a6358cf, 0x92cdd9324045e2a9, 0xed7fad66dc4e05d,
        0x7bbffed575df8a3d, 0x1f9fdea5b2e4058e, 0xaeeba1, 0x0},
    {0xe36c7b8c3ebd7d7e, 0x6aa9ea7e4413f55f, 0x366aaaacd735895a, 0xbc34b83d1b9471f4,
        0x64d8efa00c2ece91, 0xa9054964e70014c, 0x1888c21, 0x0},
    {0x95ecb1019185d87a, 0xa5a22c81de4fd368, 0xcabb16158bde4957, 0x56bc23e3b971f08a,
        0xc9279524e354cbec, 0xfee73270ba9ad551, 0x1ce7b85, 0x0},
    {0xa90cca0cedc12184, 0xc019d3cdac722676, 0x212d560103ddc3b4, 0x691ce3286d6dc16b,
        0x4d38a9714ed08450, 0xbbd6c846542e996c, 0x18f8933, 0x0},
    {0x2aa42097d56c4284, 0xb0c69cc71f5dd3de, 0xa5d270669d29e6b0, 0x440384527959290b,
        0xe32c5df2f1115b80, 0xd87df75c97575519, 0x104a1cf, 0x0},
    {0x207c3b09c3163c24, 0xad6be10ee462aa23, 0xff7312b75cd1c780, 0x4b56bf3458eced45,
        0x915b5785e7323957, 0xa932bdc71575d680, 0xe1c54e, 0x0},
    {0x1a81cf1e2400d962, 0xc7d890bcbc4d4b4c, 0xace2697581214cc1, 0xd208b0c5a3325170,
        0x34f3da68d08de80d, 0x4ac0369d4cf897e4, 0x10545f3, 0x0},
    {0x8c9acab88603901c, 0xeb055abb8a1d1cfb, 0xdb1a217193c709b3, 0x442d97cce687c16a,
        0xe11bd50dd0116c4f, 0x42f14e13941bb177, 0x16f000f, 0x0},
    {0x97dd3d54f5d7b1fe, 0x3ab590f26519169b, 0xb61ab2e070bee4c8, 0x44040e93f2aba430,
        0xe401f7853a34f464, 0xf3c830ec4df8efe3, 0x1b48739, 0x0},
    {0x968f3ec290e9fbea, 0x3e029fbeb44d590f, 0x69373d6ed3cf5156, 0xfcd1feaf51ab334d,
        0x79b6271740fcfc, 0xb2fd63176fcb5b20, 0x127db12, 0x0},
    {0x16bc7083cff8b250, 0xada2e77e71cb6043, 0xeba0682177666916, 0x3d2a46a6974eac24,
        0xfe19f2d859bbd472, 0x88c61a3ba71fbe3b, 0x1f9ce70, 0x0},
    {0xeaedc83a0f692e04, 0x172ea9651d929461, 0x5dce2dc9e7a98f7a, 0x39ef3fd61091560e,
        0xdf5070b23470475a, 0xf719b61f68b43496, 0x15c32ee, 0x0},
    {0xf61e04b91bbbd9e2, 0x15d0615fd180e8cf, 0x2743755ff0109b1d, 0x7e4139c55ed0d433,
        0x437bddd057577139, 0x4fe49f9e8b4c8def, 0x1efc6a7, 0x0},
    {0xe02c406fd40abf1a, 0x2b94fa0c25b9c4f5, 0xc1649a3eb58e154e, 0x6c6b5ed790865e76,
        0x7a56456da5a50ce, 0xc4d44968dc0abb6, 0x621137, 0x0},
    {0xc47ef356500bd93e, 0xfb0167cf2b6b2f13, 0x8cd259285d866f36, 0x3c4c2ebbdc1bd021,
        0x6028f819c52c827, 0xad59bc25fe957129, 0x6d009f, 0x0},
    {0x6491947d1dc28dca, 0xddb932ed3f5430e, 0xf49ba91b867c5a66, 0xd3a88abe54199e6d,
        0xd58418084d602e04, 0x2eaa580c7c5657b3, 0x1909d23, 0x0},
    {0x6efa39fc88a65b9e, 0xd0a30d66913381c5, 0x68a93e18516cad99, 0x1c0aeb9b7f3e1620,
        0x8083a325bfb9f9ef, 0xd328c2fed31c29b8, 0xe3af5f, 0x0},
    {0xe7bb05870a91fc62, 0xf60578cf58c80989, 0x14e5c3057c2b1688, 0x921d14d3be00a608,
        0x526bbeb91f55902a, 0xe735337caf167eeb, 0x19a6bab, 0x0},
    {0x3aa946348fda3aca, 0x50e0739df42c9fbd, 0x318212d3f08dee18, 0x2ce83d16d7a51345,
        0x3f40a52ccacef0df, 0x3162adcad0a0c1fd, 0x1d818db, 0x0},
    {0x87f724b85d215d38, 0xefe9b9e7ad1bd21b, 0x6a83620fc4253876, 0xe9cd610a2b308cd7,
        0x712184f5481d96e4, 0x134921136199053b, 0xe281c7, 0x0},
    {0x27670c4df6328258, 0xe1f36dbb1c90ddab, 0xdc1c0a63312db3f0, 0x58014c3d7063dcf5,
        0x671cb441c7735e43, 0x9aa3647513d1e94f, 0xa49e0f, 0x0},
    {0x72bf4827eefe6842, 0x39ed9ee5b4a657c3, 0xc7d3a6670fa37b1d, 0xd86bfc8169ac38d1,
        0x3d24bf03e822ca4f, 0x806d39bd69ce1170, 0x12cffbd, 0x0},
    {0xfdfe311ae520e48a, 0x752736b398510f66, 0x5660aaea91165ec0, 0xc361399cb5f9561e,
        0x27ac88bb246a3f8f, 0x22da1fa9e1da7434, 0x100beb1, 0x0},
    {0x4418245fcc6aa65a, 0xdccb5fa4364422c8, 0x48ab2b52ce91e28a, 0x6a69e97ed51b88c,
        0x862c642ab928bea6, 0xf8be24456fd8b24f, 0xda954e, 0x0},
    {0x5eb54cde156e272c, 0x4372ec4bf559655, 0xea21d093fd690f12, 0xd95a48d8e4761ae8,
        0xbbb8a31363d8257, 0x7c06593564bc57de, 0x1e69e8e, 0x0},
    {0xf29d3d9ee95f4688, 0xb6538a57ad403187, 0x718d8be8da4c5428, 0x86c1480a9c60062b,
        0x41ba3ea402d27ff7, 0xac1a345d1d9b356e, 0x60db91, 0x0},
    {0x776b3db2534a5aba, 0x5e89f28297dae194, 0x3637d213f0e15961, 0xd7aa8ec47830ed7,
        0xc9fb514c6c50bfbd, 0xeca68dd7d4dd740b, 0x18f105a, 0x0},
    {0x4c9d71f0f5ecace, 0xa4ca5c39da92be53, 0x1a52e075d254fa13, 0x45dbc1652d569564,
        0x1f079d7f51f000bb, 0xd00d2078d83ef925, 0x1cf2b3f, 0x0},
    {0xd790835c450376b6, 0x89dcc0b76a96115c, 0x6b1cd96adca8494b, 0xd3e74f4619353dcb,
        0x41efa935ecd3766e, 0x336ba43206f00a93, 0x6da38c, 0x0},
    {0x4949edb2cde585fc, 0x32320f38dfebfc71, 0x65c8bc9aeb185c66, 0xc42a856f475c8c57,
        0x1af76f88f1337ece, 0x27d28271220d8d8d, 0x141ad08, 0x0}};
#endif

#endif
