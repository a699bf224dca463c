// Taking children, or pairs of them, nearest first. For kernels: include it after "mask/children.h".
// No include guard, as there. Keys are never negative or NaN, and an infinite one stands for no entry.

/// Copies the keys of some lanes, and gives the rest none.
HM_INLINE void hm_keep_keys(float kept[HM_FANOUT], const float keys[HM_FANOUT], unsigned lanes) {
    HM_EACH_VECTOR (i, HM_FANOUT)
        hm_f_store(kept + i, hm_f_select(hm_flags_of(lanes >> i), hm_f_load(keys + i), hm_f_all(INFINITY)));
}

/// The least key, and the first lane that has it.
HM_INLINE float hm_least_key(const float keys[HM_FANOUT], unsigned *lane) {
    hm_floats least = hm_f_load(keys);
    HM_EACH_VECTOR (i, HM_FANOUT)
        least = hm_f_min(hm_f_load(keys + i), least);
    least = hm_f_least(least);
    unsigned lanes = 0;
    HM_EACH_VECTOR (i, HM_FANOUT)
        lanes |= hm_flag_bits(hm_f_at_most(hm_f_load(keys + i), least)) << i;
    *lane = (unsigned)hm_lowest_bit(lanes);
    return keys[*lane];
}

/// A row of keys for each lane of one side, with a column for each lane of the other.
typedef struct hm_pair_queue {
    float keys[HM_FANOUT][HM_FANOUT];
    float least[HM_FANOUT]; ///< Of each column.
    unsigned rows;          ///< Those that are filled.
} hm_pair_queue;

HM_INLINE void hm_clear_queue(hm_pair_queue *queue) {
    queue->rows = 0;
    HM_EACH_VECTOR (i, HM_FANOUT)
        hm_f_store(queue->least + i, hm_f_all(INFINITY));
}

HM_INLINE void hm_queue_pairs(hm_pair_queue *queue, unsigned row, unsigned columns, const float keys[HM_FANOUT]) {
    hm_keep_keys(queue->keys[row], keys, columns);
    HM_EACH_VECTOR (i, HM_FANOUT)
        hm_f_store(queue->least + i, hm_f_min(hm_f_load(queue->keys[row] + i), hm_f_load(queue->least + i)));
    queue->rows |= (unsigned)(columns != 0) << row;
}

/// Takes out the pair with the least key, and returns the key.
HM_INLINE float hm_take_least(hm_pair_queue *queue, unsigned *row, unsigned *column) {
    *row = *column = 0;
    float key = queue->rows ? hm_least_key(queue->least, column) : INFINITY, next = INFINITY;
    if (key == INFINITY)
        return key;
    HM_EACH_LANE (other, queue->rows)
        *row = queue->keys[other][*column] == key ? other : *row;
    queue->keys[*row][*column] = INFINITY;
    HM_EACH_LANE (other, queue->rows)
        next = queue->keys[other][*column] < next ? queue->keys[other][*column] : next;
    queue->least[*column] = next;
    return key;
}
