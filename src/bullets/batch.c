#include "bullets/batch.h"

#include "bullets/target_grid.h"

bool hm_take_bullet(hm_bullet_batch *batch, int index) {
    const hm_bullets *bullets = batch->bullets;
    hm_cast *cast = &batch->cast;
    hm_vec2 from = hm_bullet_from(bullets, index);
    cast->index = index, cast->from = from, cast->path.translation = hm_sub(hm_bullet_to(bullets, index), from);
    int64_t room = batch->capacity - batch->count, most = (int64_t)bullets->pierce + 1;
    cast->ranking = room > 0 ? hm_ranking_of(NULL, batch->hits + batch->count, (int)(room < most ? room : most))
                             : hm_ranking_of(NULL, &batch->unwanted, 1);
    cast->counts_all = cast->ranking.capacity < most;
    if (!hm_is_finite(cast->path.translation) || !(hm_rough_length(from) + bullets->radius < 0x1p58))
        return false;
    if (cast->collider)
        hm_set_position(&batch->round, from);
    return true;
}

void hm_finish_bullet(hm_bullet_batch *batch) {
    int found = batch->cast.ranking.count, pierce = batch->bullets->pierce;
    if (found > 1 && pierce == 0)
        hm_prefer_face(&batch->cast);
    else if (found > 1)
        hm_ranking_finish(&batch->cast.ranking);
    batch->count += found > pierce ? pierce + 1 : found;
}
