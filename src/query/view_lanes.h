// view.h for a vector of boxes. For kernels: include it after "mask/children.h". No include guard, as there.

typedef struct hm_box_lanes {
    hm_floats x, y, half_width, half_height;
} hm_box_lanes;

HM_INLINE hm_box_lanes hm_load_lanes(const hm_boxes *boxes, int first) {
    return (hm_box_lanes){hm_f_load(boxes->x + first), hm_f_load(boxes->y + first),
                          hm_f_load(boxes->half_width + first), hm_f_load(boxes->half_height + first)};
}

HM_INLINE void hm_store_lanes(hm_boxes *boxes, int first, hm_box_lanes lanes) {
    hm_f_store(boxes->x + first, lanes.x), hm_f_store(boxes->y + first, lanes.y);
    hm_f_store(boxes->half_width + first, lanes.half_width), hm_f_store(boxes->half_height + first, lanes.half_height);
}

HM_INLINE hm_box_lanes hm_box_in_all_lanes(hm_box box) {
    return (hm_box_lanes){hm_f_all(box.x), hm_f_all(box.y), hm_f_all(box.half_width), hm_f_all(box.half_height)};
}

/// (x * x_weight + y * y_weight) + extra.
HM_INLINE hm_floats hm_weighted(hm_floats x, hm_floats x_weight, hm_floats y, hm_floats y_weight, float extra) {
    return hm_f_add(hm_f_add(hm_f_mul(x, x_weight), hm_f_mul(y, y_weight)), hm_f_all(extra));
}

HM_INLINE hm_box_lanes hm_lanes_in_view(const hm_view *view, hm_box_lanes box) {
    hm_floats xx = hm_f_all(view->xx), xy = hm_f_all(view->xy), yx = hm_f_all(view->yx), yy = hm_f_all(view->yy);
    return (hm_box_lanes){hm_weighted(box.x, xx, box.y, xy, view->x), hm_weighted(box.x, yx, box.y, yy, view->y),
                          hm_weighted(box.half_width, hm_f_abs(xx), box.half_height, hm_f_abs(xy), view->margin_x),
                          hm_weighted(box.half_width, hm_f_abs(yx), box.half_height, hm_f_abs(yy), view->margin_y)};
}

/// How deeply two upright boxes overlap in x. Negative for a gap.
HM_INLINE hm_floats hm_depth_in_x(hm_box_lanes a, hm_box_lanes b) {
    return hm_f_sub(hm_f_add(a.half_width, b.half_width), hm_f_abs(hm_f_sub(a.x, b.x)));
}

HM_INLINE hm_floats hm_depth_in_y(hm_box_lanes a, hm_box_lanes b) {
    return hm_f_sub(hm_f_add(a.half_height, b.half_height), hm_f_abs(hm_f_sub(a.y, b.y)));
}

/// The lane with the least key, or the first of several. lanes is not 0.
HM_INLINE unsigned hm_least_lane(const float keys[HM_FANOUT], unsigned lanes) {
    unsigned best = (unsigned)hm_lowest_bit(lanes);
    HM_EACH_LANE (lane, lanes & (lanes - 1))
        best = keys[lane] < keys[best] ? lane : best;
    return best;
}
