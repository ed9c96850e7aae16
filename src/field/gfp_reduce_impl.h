/* The reductions of a product modulo p, of which GFP_REDUCTION names one. Each makes
 *
 *     r = wide / R mod p, for a wide below p^2, which it destroys.
 *
 * Montgomery's reductions have R = 2^(64 GFP_WORDS). The special ones among them differ from
 * residue_montgomery only in how they find the multiple qp that clears a word, and add it. */

#define GFP_MONTGOMERY 1
#define GFP_SM2 2
#define GFP_P256 3
#define GFP_P384 4
#define GFP_SECP256K1 5
#define GFP_P521 6
#define GFP_P224 GFP_MONTGOMERY /* only its assembly is special */

#if GFP_REDUCTION == GFP_MONTGOMERY

TAUEC_INLINE void reduce(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    residue_montgomery(r, wide, f->p.w, f->inverse, GFP_WORDS);
}

#elif GFP_REDUCTION == GFP_SECP256K1

/* p = 2^256 - c and R = 1. Folding the high half onto the low one leaves one word over, and folding
 * that leaves less than 2p. With c more, the sum carries exactly when it had reached p. */
TAUEC_INLINE void reduce(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    uint64_t high[4], fold[4] = {0}, c = 0x1000003d1;
    tauec_mask reached_p;

    (void)f;
    residue_copy(high, &wide[4], 4);
    fold[0] = tauec_mul_add(words_mul_add(wide, high, c, 4) + 1, c, 0, &fold[1]);
    reached_p = words_add(wide, fold, 4);
    words_sub(wide, (uint64_t[4]){c & ~reached_p, 0, 0, 0}, 4);
    residue_copy(r, wide, 4);
}

#elif GFP_REDUCTION == GFP_P521

/* p = 2^521 - 1 and R = 1. A number is the sum of its two digits in base 2^521. */
TAUEC_INLINE void reduce(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    uint64_t high[9];

    TAUEC_UNROLLED_FOR (int i = 0; i < 9; i++)
        high[i] = (wide[8 + i] >> 9) + (wide[9 + i] << 55);
    wide[8] &= 0x1ff;
    residue_trim(r, wide, words_add(wide, high, 9), f->p.w, 9);
}

#else

/* Adds qp to the GFP_WORDS words of t, without storing the zero in t[0]. Returns the next word. */
TAUEC_INLINE uint64_t clear_word(const tauec_prime_field *f, uint64_t *t)
{
#if GFP_REDUCTION == GFP_SM2
    /* p = -1 mod 2^64, so q = t[0], and t[0] + qp = q(p + 1). */
    static const uint64_t successor[3] = {0xffffffff00000001, UINT64_MAX, 0xfffffffeffffffff};

    (void)f;
    return words_mul_add(&t[1], successor, t[0], 3);
#elif GFP_REDUCTION == GFP_P256
    /* Likewise, with p + 1 = 2^96 + 2^192 p[3]. */
    uint64_t q = t[0], high = 0, low = tauec_mul_add(q, f->p.w[3], 0, &high);

    return high - words_add(&t[1], (uint64_t[3]){q << 32, q >> 32, low}, 3);
#elif GFP_REDUCTION == GFP_P384
    /* p = 2^384 - c, with c = 2^128 + 2^96 - 2^32 + 1, whose inverse modulo 2^64 is 2^32 + 1. */
    uint64_t q = t[0] + (t[0] << 32), qc[6] = {0}, middle[2] = {0};

    (void)f;
    qc[0] = tauec_mul_add(q, 0xffffffff00000001, 0, &qc[1]);
    middle[0] = tauec_mul_add(q, 0xffffffff, 0, &middle[1]);
    qc[2] = q;
    qc[3] = 0 - words_add(&qc[1], middle, 2);
    return q + words_sub(&t[1], &qc[1], 5);
#endif
}

TAUEC_INLINE void reduce(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    uint64_t high[GFP_WORDS], *t = &wide[GFP_WORDS];

    residue_copy(high, t, GFP_WORDS);
    TAUEC_UNROLLED_FOR (int i = 0; i < GFP_WORDS; i++)
        t[i] = clear_word(f, &wide[i]);
    residue_trim(r, t, words_add(t, high, GFP_WORDS), f->p.w, GFP_WORDS);
}

#endif
