#include "cli/text.h"
#include "cli/memory.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST_GUESS = 63 };

uint32_t next_character(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return NOT_UTF8;
    int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least[extra] || character > 0x10ffff || (character >= 0xd800 && character < 0xe000))
        return NOT_UTF8;
    *text += extra;
    return character;
}

char *valid_utf8(const char *text) {
    char *copy = allocate_zeroed(3 * strlen(text) + 1, 1);
    for (char *end = copy; *text;) {
        const char *start = text;
        end = next_character(&text) == NOT_UTF8 ? stpcpy(end, "\xef\xbf\xbd")
                                                : stpncpy(end, start, (size_t)(text - start));
    }
    return copy;
}

void print_plain(FILE *stream, const char *text) {
    while (*text) {
        const char *start = text;
        uint32_t character = next_character(&text);
        bool escaped = character < ' ' || (character >= 0x7f && character < 0xa0) || character == NOT_UTF8;
        for (; start < text; start++)
            (void)fprintf(stream, escaped ? "\\x%02x" : "%c", (unsigned char)*start);
    }
}

static int lesser(int a, int b) { return a < b ? a : b; }

/// Levenshtein's distance, ignoring case.
static int count_edits(const char *a, const char *b) {
    int row[LONGEST_GUESS + 1] = {0}, length = (int)strlen(b);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            diagonal = row[j];
            row[j] = lesser(replaced, lesser(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void suggestion_offer(suggestion *guess, const char *name) {
    size_t word_length = strlen(guess->word), name_length = strlen(name);
    if (word_length > LONGEST_GUESS || name_length > LONGEST_GUESS)
        return;
    bool extends = word_length >= 3 && strncmp(name, guess->word, word_length) == 0;
    int edits = lesser(count_edits(guess->word, name), extends ? 2 : LONGEST_GUESS);
    if (edits <= (word_length > 3 ? 2 : 1) && (!guess->best || edits < guess->edits))
        *guess = (suggestion){guess->word, name, edits};
}

const char *plural(int64_t count) { return count == 1 ? "" : "s"; }
