#include "api/verify_queue.h"

tauec_chunk *tauec_chunk_new(void)
{
    tauec_chunk *chunk = OPENSSL_malloc(sizeof *chunk);

    if (chunk != NULL) {
        chunk->count = chunk->scratch_size = 0;
        chunk->scratch = NULL;
    }
    return chunk;
}

void tauec_chunk_free(tauec_chunk *chunk)
{
    if (chunk != NULL)
        OPENSSL_free(chunk->scratch);
    OPENSSL_free(chunk);
}

static bool reserve_scratch(tauec_chunk *chunk, size_t size)
{
    if (size > chunk->scratch_size) {
        OPENSSL_free(chunk->scratch);
        chunk->scratch = OPENSSL_malloc(size);
        chunk->scratch_size = chunk->scratch != NULL ? size : 0;
    }
    return size <= chunk->scratch_size;
}

/* Completes the compressed points of the selected items. One that is no good stays compressed. */
static void decompress_selected(tauec_chunk *chunk, tauec_domain *domain, size_t count)
{
    const tauec_table *roots = NULL;
    size_t n = 0;

    for (size_t i = 0; i < count; i++) {
        const tauec_claim *claim = &chunk->selected[i]->claim;

        if (claim->compressed) {
            roots = tauec_lazy_table_use(&domain->roots);
            chunk->points[n] = (tauec_affine){.x = claim->point.x};
            chunk->y_bits[n++] = claim->y_bit;
        }
    }
    if (n == 0)
        return;
    tauec_decompress_many_vartime(&domain->group, chunk->points, chunk->y_bits, n, roots);

    const tauec_affine *point = chunk->points;

    for (size_t i = 0; i < count; i++) {
        tauec_claim *claim = &chunk->selected[i]->claim;

        if (claim->compressed) {
            claim->compressed =
                point->infinity || !tauec_in_subgroup_vartime(&domain->group, point, roots);
            claim->point = *point++;
        }
    }
}

/* Refuses the selected items that are still compressed, and returns how many are left. */
static size_t drop_compressed(tauec_chunk *chunk, tauec_status *verdicts, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        if (chunk->selected[i]->claim.compressed)
            verdicts[chunk->selected[i]->index] = TAUEC_ERR_CERT_INVALID;
        else
            chunk->selected[kept++] = chunk->selected[i];
    }
    return kept;
}

static void verify_selected(tauec_chunk *chunk, tauec_status *verdicts, const tauec_group *group,
                            size_t count)
{
    tauec_chunk_item **items = chunk->selected;

    if (count < 2 || !reserve_scratch(chunk, tauec_batch_scratch_size(group, count))) {
        for (size_t i = 0; i < count; i++)
            verdicts[items[i]->index] = tauec_claim_verify(&items[i]->claim);
        return;
    }
    for (size_t i = 0; i < count; i++)
        chunk->s[i] = items[i]->claim.signature.s;
    tauec_mod_inv_many_vartime(&group->curve->order, chunk->s_inverse, chunk->s, count);
    for (size_t i = 0; i < count; i++)
        tauec_claim_to_check(&items[i]->claim, &chunk->checks[i], chunk->scalars[i],
                             &chunk->s_inverse[i]);
    tauec_batch_matches_vartime(group, chunk->checks, count, chunk->scratch);
    for (size_t i = 0; i < count; i++)
        verdicts[items[i]->index] =
            chunk->checks[i].matches ? TAUEC_OK : TAUEC_ERR_SIGNATURE_INVALID;
}

void tauec_chunk_settle(tauec_chunk *chunk, tauec_status *verdicts)
{
    bool taken[TAUEC_CHUNK_ITEMS] = {false};

    for (size_t first = 0; first < chunk->count; first++) {
        tauec_domain *domain = chunk->items[first].claim.domain;
        size_t count = 0;

        if (taken[first])
            continue;
        for (size_t i = first; i < chunk->count; i++) {
            if (chunk->items[i].claim.domain == domain) {
                chunk->selected[count++] = &chunk->items[i];
                taken[i] = true;
            }
        }
        decompress_selected(chunk, domain, count);
        verify_selected(chunk, verdicts, &domain->group, drop_compressed(chunk, verdicts, count));
    }
    chunk->count = 0;
}
