#include "bullets/batch.h"

HM_INLINE int room_for(const hm_bullet_batch *batch, int index) {
    return index < batch->cutoff ? batch->capacity - batch->stored : 0;
}

bool hm_take_bullet(hm_bullet_batch *batch, int index) {
    const hm_bullets *bullets = batch->bullets;
    hm_cast *cast = &batch->cast;
    hm_vec2 from = hm_bullet_from(bullets, index);
    cast->index = index, cast->from = from, cast->path.translation = hm_sub(hm_bullet_to(bullets, index), from);
    int64_t room = room_for(batch, index), most = (int64_t)bullets->pierce + 1;
    cast->ranking.hits = room > 0 ? batch->hits + batch->stored : &batch->unwanted;
    cast->ranking.capacity = room > 0 ? (int)(room < most ? room : most) : 1, cast->ranking.count = 0;
    cast->counts_all = cast->ranking.capacity < most;
    double radius = hm_bullet_radius(bullets, batch->options, index);
    if (batch->options->groups)
        memcpy(&cast->group,
               hm_strided_item(batch->options->groups, sizeof cast->group, batch->options->group_stride, index),
               sizeof cast->group);
    cast->stop = (hm_stop){.latest = -1};
    if (!hm_is_finite(cast->path.translation) || radius < 0 || !(hm_rough_length(from) + radius < 0x1p58))
        return false;
    if (radius != batch->radius) {
        batch->radius = radius, batch->round = hm_place(hm_shape_circle(radius), 0, 0, 0);
        cast->collider = radius > 0 ? &batch->round : NULL;
    }
    hm_set_position(&batch->round, from);
    return true;
}

/// Drops the hits of the last sixteenth of the bullets that have theirs stored. At most those are cast again in the
/// end.
static void lower_cutoff(hm_bullet_batch *batch) {
    batch->cutoff -= batch->cutoff / 16 + 1;
    for (int i = batch->stored - 1; i >= 0; i--)
        if (batch->hits[i].index >= batch->cutoff)
            batch->hits[i] = batch->hits[--batch->stored];
}

/// Casts the bullet in hand anew, with the room that there is now, and its stop known from the start.
static void cast_again(hm_bullet_batch *batch) {
    hm_stop stop = batch->cast.stop;
    hm_take_bullet(batch, batch->cast.index);
    batch->cast.stop = stop;
    hm_cast_through(&batch->cast);
}

void hm_finish_bullet(hm_bullet_batch *batch) {
    hm_cast *cast = &batch->cast;
    if (HM_UNLIKELY(cast->stop.id) && cast->stop.latest >= cast->stop.time)
        cast_again(batch);
    int found = cast->ranking.count, pierce = batch->bullets->pierce, index = cast->index;
    if (!found)
        return;
    int count = found > pierce ? pierce + 1 : found;
    if (HM_UNLIKELY(!batch->is_in_order && index < batch->cutoff && count > room_for(batch, index))) {
        while (index < batch->cutoff && count > room_for(batch, index))
            lower_cutoff(batch);
        if (index < batch->cutoff)
            cast_again(batch);
    }
    int stored = hm_min_int(count, room_for(batch, index));
    if (stored && cast->ranking.count > 1) {
        if (pierce == 0)
            hm_prefer_face(cast);
        else
            hm_ranking_finish(&cast->ranking);
    }
    batch->count += count, batch->stored += stored;
}
