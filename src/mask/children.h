// A node's children as sixteen boxes, whatever its level. For kernels: include it after "simd/kernel_begin.h".
// No include guard, as there. It needs "mask/mask.h" included before that.

typedef struct hm_children {
    const hm_boxes *boxes;
    const hm_boxes *cores; ///< Solid boxes within the children that has_core names.
    unsigned occupied, solid, has_core;
    int level;     ///< Of the children that are not solid.
    bool has_more; ///< A block with over two runs in a row has a second page of children.
} hm_children;

/// The index of the one bit that each lane has set.
HM_INLINE hm_floats hm_bit_index(hm_ints bit) {
    hm_ints exponent = hm_i_right(hm_f_bit_pattern(hm_i_to_floats(bit)), 23);
    return hm_i_to_floats(hm_i_sub(exponent, hm_i_all(127)));
}

HM_INLINE hm_ints hm_lowest_bits(hm_ints bits) { return hm_i_and(bits, hm_i_sub(hm_i_all(0), bits)); }
HM_INLINE hm_ints hm_without_first_run(hm_ints bits) { return hm_i_and(bits, hm_i_add(bits, hm_lowest_bits(bits))); }

/// Lanes 0 to 7 are a run of each row, and lanes 8 to 15 the next run of each.
HM_INLINE hm_children hm_block_children(const hm_mask *mask, hm_box box, int page, hm_boxes *storage) {
    static const float ROW_MIDDLES[HM_FANOUT] = {0.5f, 1.5f, 2.5f, 3.5f, 4.5f, 5.5f, 6.5f, 7.5f,
                                                 0.5f, 1.5f, 2.5f, 3.5f, 4.5f, 5.5f, 6.5f, 7.5f};
    static const uint32_t IS_NEXT[HM_FANOUT] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
    int left = (int)box.x & -HM_BLOCK_SIDE, top = (int)box.y & -HM_BLOCK_SIDE;
    const uint64_t *rows = hm_mask_strip(mask, left >> 6) + top;
    const hm_ints zero = hm_i_all(0);
    const hm_floats half = hm_f_all(0.5f);
    unsigned occupied = 0, unfinished = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_ints bits = hm_i_row_bytes(rows, i, left & 63);
        if (page)
            bits = hm_without_first_run(hm_without_first_run(bits));
        bits = hm_i_select(hm_i_less(zero, hm_i_load(IS_NEXT + i)), hm_without_first_run(bits), bits);
        hm_ints lowest = hm_lowest_bits(bits), carried = hm_i_add(bits, lowest);
        hm_floats first = hm_bit_index(lowest);
        hm_floats half_width = hm_f_mul(hm_f_sub(hm_bit_index(hm_lowest_bits(carried)), first), half);
        hm_f_store(storage->x + i, hm_f_add(hm_f_add(first, hm_f_all((float)left)), half_width));
        hm_f_store(storage->y + i, hm_f_add(hm_f_load(ROW_MIDDLES + i), hm_f_all((float)top)));
        hm_f_store(storage->half_width + i, half_width);
        hm_f_store(storage->half_height + i, half);
        occupied |= hm_flag_bits(hm_i_less(zero, bits)) << i;
        unfinished |= hm_flag_bits(hm_i_less(zero, hm_i_and(bits, carried))) << i;
    }
    return (hm_children){storage, storage, occupied, occupied, occupied, HM_LEAF, unfinished >> HM_BLOCK_SIDE != 0};
}

HM_INLINE hm_children hm_cell_children(const hm_mask *mask, hm_box box, hm_boxes *storage) {
    int column = (int)box.x >> 5, row = (int)box.y >> 5;
    const hm_cell *cell = mask->tree.cells + (ptrdiff_t)row * mask->tree.columns[HM_CELL_LEVEL] + column;
    const hm_floats half = hm_f_all(0.5f), zero = hm_f_all(0);
    const hm_floats left = hm_f_all((float)(column * HM_CELL_SIDE)), top = hm_f_all((float)(row * HM_CELL_SIDE));
    unsigned occupied = 0, solid = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_floats width = hm_f_load_bytes(cell->half_width + i), height = hm_f_load_bytes(cell->half_height + i);
        hm_f_store(storage->x + i, hm_f_add(hm_f_mul(hm_f_load_bytes(cell->x + i), half), left));
        hm_f_store(storage->y + i, hm_f_add(hm_f_mul(hm_f_load_bytes(cell->y + i), half), top));
        hm_f_store(storage->half_width + i, hm_f_mul(width, half));
        hm_f_store(storage->half_height + i, hm_f_mul(hm_f_abs(height), half));
        occupied |= hm_flag_bits(hm_f_less(zero, width)) << i;
        solid |= hm_flag_bits(hm_f_less(height, zero)) << i;
    }
    return (hm_children){storage, storage, occupied, solid, solid, HM_BLOCK_LEVEL, false};
}

HM_INLINE hm_children hm_branch_children(const hm_mask *mask, hm_node node) {
    int shift = hm_level_shift(node.level), column = (int)node.box.x >> shift, row = (int)node.box.y >> shift;
    const hm_branch *branch =
        mask->tree.branches[node.level] + (ptrdiff_t)row * mask->tree.columns[node.level] + column;
    return (hm_children){&branch->bounds, &branch->cores, branch->occupied, branch->solid, branch->occupied,
                         node.level - 1,  false};
}

/// node is no leaf. page is 0, or 1 after has_more. The result may point into storage.
HM_INLINE hm_children hm_children_of(const hm_mask *mask, hm_node node, int page, hm_boxes *storage) {
    if (node.level > HM_CELL_LEVEL)
        return hm_branch_children(mask, node);
    if (node.level == HM_CELL_LEVEL)
        return hm_cell_children(mask, node.box, storage);
    return hm_block_children(mask, node.box, page, storage);
}

HM_INLINE hm_node hm_child_at(const hm_children *children, unsigned lane) {
    return (hm_node){hm_box_at(children->boxes, lane), children->solid >> lane & 1 ? HM_LEAF : children->level};
}
