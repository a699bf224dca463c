#pragma once

/// Prints how often a buffer of each coarseness disagrees with hm_overlap, and by how much.
void bench_buffer_errors(void);
