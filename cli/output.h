// Writing files. A command claims all of its outputs before it saves the first, so that a refusal leaves nothing
// written. A save that fails leaves the old file as it was. Savers make missing folders on the way, and every
// function reports its own failure.
#pragma once
#include <hitmask/mask.h>

#include <stdio.h>

/// Call it once the inputs are read. Refuses an input, a file that is already claimed, and one that cannot be written.
bool claim_output(const char *path);

/// For a name that the command made up, which must also spare art unless forced.
bool claim_made_up_output(const char *path, bool is_forced);

bool save_image(const hm_image *image, const char *path);

/// A file's content, in memory until it is whole. It must not move while it is open.
typedef struct draft {
    FILE *stream;
    char *bytes;
    size_t size;
} draft;

void draft_open(draft *text);

/// The path "-" is standard output.
bool draft_save(draft *text, const char *path);

/// Does nothing for one that is all zero.
void draft_close(draft *text);
