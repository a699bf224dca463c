// view.h for a vector of boxes. For kernels: include it after "mask/children.h". No include guard, as there.

typedef struct hm_box_lanes {
    hm_floats x, y, half_width, half_height;
} hm_box_lanes;

/// Whether to pass over a vector with none of the wanted lanes. With wide vectors the branch costs more than it saves.
HM_INLINE bool hm_is_unwanted(unsigned wanted, int first) {
    return HM_FLOAT_LANES < 8 && !(wanted >> first & ((1u << HM_FLOAT_LANES) - 1));
}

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

/// A node's children if it splits, and otherwise the node alone.
HM_INLINE hm_children hm_parts_of(const hm_mask *mask, const hm_node *node, bool splits, int page, hm_boxes *storage) {
    if (splits)
        return hm_children_of(mask, *node, page, storage);
    HM_EACH_VECTOR (i, HM_FANOUT)
        hm_store_lanes(storage, i, hm_box_in_all_lanes(node->box));
    unsigned solid = node->level == HM_LEAF;
    return (hm_children){storage, storage, 1, solid, solid, node->level, false};
}

/// A step sees one page of each side's children: bit 0 of pages is a's, and bit 1 is b's. Gives the next, or 0.
HM_INLINE int hm_next_pages(int pages, const hm_children *of_a, const hm_children *of_b) {
    return HM_UNLIKELY(of_b->has_more) ? pages | 2 : of_a->has_more;
}

HM_INLINE void hm_put_in_view(const hm_view *view, const hm_boxes *boxes, hm_boxes *seen) {
    HM_EACH_VECTOR (i, HM_FANOUT)
        hm_store_lanes(seen, i, hm_lanes_in_view(view, hm_load_lanes(boxes, i)));
}
