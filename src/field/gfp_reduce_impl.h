/* The reductions of a product modulo p, of which GFP_REDUCTION names one. Each has
 *
 *     r = wide / R mod p, for a wide whose high half is below p,
 *
 * where R is 2^(64 GFP_WORDS) for Montgomery's two and 1 for the others. `shortcut` is a constant
 * that a reduction derives from p. */

TAUEC_INLINE void reduce_montgomery(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    residue_montgomery(r, wide, f->p.w, f->inverse, GFP_WORDS);
}

/* For p = -1 mod 2^64, such as P-256, where the multiple of p that clears a word is that word
 * itself. The shortcut is (p + 1) / 2^64. */
TAUEC_INLINE void reduce_friendly(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    uint64_t high[GFP_WORDS];

    residue_copy(high, &wide[GFP_WORDS], GFP_WORDS);
    TAUEC_UNROLLED_FOR (int i = 0; i < GFP_WORDS; i++)
        wide[GFP_WORDS + i] = words_mul_add(&wide[i + 1], f->shortcut.w, wide[i], GFP_WORDS - 1);
    residue_trim(r, &wide[GFP_WORDS], words_add(&wide[GFP_WORDS], high, GFP_WORDS), f->p.w,
                 GFP_WORDS);
}

/* For p = 2^(64 GFP_WORDS) - c, such as secp256k1's, where c is the shortcut and fits a word.
 * Folding the high half onto the low one leaves one word over, and folding that leaves under 2p. */
TAUEC_INLINE void reduce_crandall(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    uint64_t high[GFP_WORDS], over, c = f->shortcut.w[0];

    residue_copy(high, &wide[GFP_WORDS], GFP_WORDS);
    over = words_mul_add(wide, high, c, GFP_WORDS);
    over = words_mul_add(wide, f->shortcut.w, over, GFP_WORDS);
    residue_trim(r, wide, 0 - over, f->p.w, GFP_WORDS);
}

/* For p = 2^521 - 1, and a wide below p 2^521, which is the sum of its two 521-bit digits. */
TAUEC_INLINE void reduce_mersenne(const tauec_prime_field *f, uint64_t *r, uint64_t *wide)
{
    enum { LAST = GFP_WORDS - 1, LAST_BITS = 521 % 64 };
    uint64_t high[GFP_WORDS];

    TAUEC_UNROLLED_FOR (int i = 0; i < GFP_WORDS; i++)
        high[i] = wide[LAST + i] >> LAST_BITS | wide[LAST + i + 1] << (64 - LAST_BITS);
    wide[LAST] &= (1 << LAST_BITS) - 1;
    residue_trim(r, wide, words_add(wide, high, GFP_WORDS), f->p.w, GFP_WORDS);
}
