#include "io/json_pack.h"

#include "base/assert.h"

enum { MOST_DIGITS = 8 };

void hm_json_pack_numbers(char *open) {
    char *close = open + 1 + strspn(open + 1, "0123456789, \t\n.eE+-");
    if (*close != ']')
        return;
    char *end = open + 1;
    size_t lines = 0;
    for (const char *next = open + 1; next < close; next++) {
        lines += *next == '\n';
        // Two numbers with only a line end between them must not become one.
        if (*next == '\n' && hm_is_digit(end[-1]) && hm_is_digit(next[1]))
            *end++ = ' ', lines--;
        else if (*next != '\n')
            *end++ = *next == '\t' ? ' ' : *next;
    }
    *open = *end = '"';
    memset(end + 1, '\n', lines);
}

/// The numbers of one object, as they are written.
typedef struct record {
    char numbers[HM_MAX_PACKED_NUMBERS][MOST_DIGITS + sizeof "-"];
    int found;
} record;

// Each scan returns where the next token starts, or NULL if the text is of another form, or NULL itself.

static const char *scan_mark(const char *text, char mark) {
    return text && *text == mark ? hm_skip_spaces(text + 1) : NULL;
}

static const char *skip_digits(const char *text) {
    while (hm_is_digit(*text))
        text++;
    return text;
}

/// copy gets a whole number. For NULL, a fraction is taken too.
static const char *scan_number(const char *text, char *copy) {
    if (!text)
        return NULL;
    const char *digits = text + (*text == '-'), *end = skip_digits(digits);
    if (end == digits || end - digits > MOST_DIGITS || (*digits == '0' && end - digits > 1))
        return NULL;
    if (copy)
        memcpy(copy, text, (size_t)(end - text));
    else if (*end == '.' && hm_is_digit(end[1]))
        end = skip_digits(end + 1);
    return hm_skip_spaces(end);
}

static const char *skip_value(const char *text) {
    if (!text || *text != '[')
        return scan_number(text, NULL);
    text = scan_mark(text, '[');
    for (bool has_more = *text != ']'; has_more;) {
        text = scan_number(text, NULL);
        has_more = text && *text == ',';
        text = has_more ? scan_mark(text, ',') : text;
    }
    return scan_mark(text, ']');
}

static const char *scan_field(const char *text, int first, int count, record *into) {
    if (*into->numbers[first])
        return NULL;
    into->found += count;
    if (count == 1)
        return scan_number(text, into->numbers[first]);
    for (int i = 0; i < count; i++)
        text = scan_number(scan_mark(text, i ? ',' : '['), into->numbers[first + i]);
    return scan_mark(text, ']');
}

static const char *scan_member(const char *text, const hm_packed_field *fields, record *into) {
    if (!text || *text != '"')
        return NULL;
    const char *key = text + 1;
    size_t length = 0;
    while (key[length] >= 'a' && key[length] <= 'z')
        length++;
    text = scan_mark(scan_mark(key + length, '"'), ':');
    for (int first = 0; fields->name; first += fields++->count)
        if (strncmp(fields->name, key, length) == 0 && !fields->name[length])
            return scan_field(text, first, fields->count, into);
    return skip_value(text);
}

static const char *scan_record(const char *text, const hm_packed_field *fields, int count, record *into) {
    *into = (record){0};
    text = scan_member(scan_mark(text, '{'), fields, into);
    while (text && *text == ',')
        text = scan_member(scan_mark(text, ','), fields, into);
    return into->found == count ? scan_mark(text, '}') : NULL;
}

/// Returns the list's closing bracket, or NULL. Unless end is NULL, writes the numbers at *end, which then moves on.
/// They are shorter than their object, so the writing never overtakes the reading.
static const char *scan_records(const char *open, const hm_packed_field *fields, char **end) {
    int count = 0;
    for (const hm_packed_field *field = fields; field->name; field++)
        count += field->count;
    HM_ASSERT(count <= HM_MAX_PACKED_NUMBERS);
    const char *text = open;
    do {
        record found;
        text = scan_record(hm_skip_spaces(text + 1), fields, count, &found);
        for (int i = 0; end && i < count; i++) {
            size_t length = strlen(found.numbers[i]);
            memcpy(*end, found.numbers[i], length);
            *end += length;
            *(*end)++ = ',';
        }
    } while (text && *text == ',');
    return text && *text == ']' ? text : NULL;
}

void hm_json_pack_records(char *open, const hm_packed_field *fields) {
    const char *close = scan_records(open, fields, NULL), *last_line = open;
    if (!close)
        return;
    ptrdiff_t lines = 0;
    for (const char *next = open; next < close; next++)
        if (*next == '\n')
            lines++, last_line = next + 1;
    char *end = open + 1;
    scan_records(open, fields, &end);
    *open = end[-1] = '"';
    memset(end, ' ', (size_t)(close + 1 - end));
    // As late as they were, so that what follows keeps its column too.
    memset(end + (last_line - end > lines ? last_line - end - lines : 0), '\n', (size_t)lines);
}
