// Names come from users, in any encoding and with any characters. These make them safe to show.
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { NOT_UTF8 = 0xfffd };

/// Decodes one character of UTF-8 and moves past it. A byte that is not UTF-8 gives NOT_UTF8.
uint32_t next_character(const char **text);

/// A copy in which each byte that is not UTF-8 is U+FFFD. The caller frees it.
char *valid_utf8(const char *text);

/// Prints text on one line, with the bytes of control characters and of bad UTF-8 as \xNN.
void print_plain(FILE *stream, const char *text);

/// Looks for the name that a misspelled word meant. Start it with the word alone.
typedef struct suggestion {
    const char *word;
    const char *best; ///< NULL while no name is close.
    int edits;
} suggestion;

void suggestion_offer(suggestion *guess, const char *name);

/// "s" unless count is 1.
const char *plural(int64_t count);
