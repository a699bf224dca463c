#include "io/text.h"

enum { NOT_A_CHARACTER = 0x110000 };

typedef struct encoding {
    int unit_bytes;
    bool is_big_endian, is_windows_1252;
} encoding;

typedef struct source {
    const uint8_t *next, *end;
    encoding encoding;
} source;

/// Every format here starts with ASCII or a byte order mark, so the first bytes show the width of a unit.
static encoding detect_encoding(const uint8_t *bytes, size_t size) {
    if (size >= 4 && ((!bytes[0] && !bytes[1]) || (!bytes[2] && !bytes[3])))
        return (encoding){4, !bytes[0], false};
    if (size >= 2 && (!bytes[0] || (bytes[0] == 0xfe && bytes[1] == 0xff)))
        return (encoding){2, true, false};
    if (size >= 2 && (!bytes[1] || (bytes[0] == 0xff && bytes[1] == 0xfe)))
        return (encoding){2, false, false};
    return (encoding){1, false, false};
}

static uint32_t read_unit(source *from) {
    int size = from->encoding.unit_bytes;
    if (from->end - from->next < size)
        return NOT_A_CHARACTER;
    uint32_t unit = 0;
    for (int i = 0; i < size; i++)
        unit = unit << 8 | from->next[from->encoding.is_big_endian ? i : size - 1 - i];
    from->next += size;
    return unit;
}

static uint32_t finish_utf8(source *from, uint32_t lead) {
    static const uint32_t LEAST[] = {NOT_A_CHARACTER, 0x80, 0x800, 0x10000};
    int more = lead >= 0xf8 ? 0 : (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fu >> more);
    for (int i = 0; i < more; i++) {
        uint32_t unit = read_unit(from);
        if (unit >> 6 != 2)
            return NOT_A_CHARACTER;
        character = character << 6 | (unit & 0x3f);
    }
    return character < LEAST[more] ? NOT_A_CHARACTER : character;
}

static uint32_t from_windows_1252(uint32_t byte) {
    static const uint16_t FROM_80[] = {0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021,
                                       0x2c6,  0x2030, 0x160,  0x2039, 0x152,  0x8d,   0x17d,  0x8f,
                                       0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                       0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
    return byte < 0xa0 ? FROM_80[byte - 0x80] : byte;
}

static uint32_t read_character(source *from) {
    uint32_t character = read_unit(from);
    if (from->encoding.unit_bytes == 1 && character >= 0x80)
        character = from->encoding.is_windows_1252 ? from_windows_1252(character) : finish_utf8(from, character);
    if (from->encoding.unit_bytes == 2 && character >> 10 == 0xd800 >> 10) {
        uint32_t low = read_unit(from);
        character = low >> 10 == 0xdc00 >> 10 ? 0x10000 + ((character & 0x3ff) << 10 | (low & 0x3ff)) : NOT_A_CHARACTER;
    }
    return character >> 11 == 0xd800 >> 11 ? NOT_A_CHARACTER : character;
}

/// Returns how many bytes it takes. text may be NULL.
static int write_utf8(uint32_t character, char *text) {
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    if (text) {
        text[0] = (char)(more ? 0xff80u >> more | character >> 6 * more : character);
        for (int i = 1; i <= more; i++)
            text[i] = (char)(0x80 | (character >> 6 * (more - i) & 0x3f));
    }
    return more + 1;
}

/// Passes on the bytes that need no change, and returns how many there were. text may be NULL.
static int64_t copy_plain_run(source *from, char *text) {
    const uint8_t *start = from->next, *end = start;
    while (from->encoding.unit_bytes == 1 && end < from->end && *end >= ' ' && *end < 0x80)
        end++;
    if (text)
        memcpy(text, start, (size_t)(end - start));
    from->next = end;
    return end - start;
}

/// Returns the length of the text, or -1 if the bytes are not in their encoding. text may be NULL.
static int64_t convert(source from, char *text) {
    enum { BYTE_ORDER_MARK = 0xfeff };
    int64_t length = 0;
    for (uint32_t previous = 0, character = 0; from.next < from.end; previous = character) {
        int64_t run = copy_plain_run(&from, text ? text + length : NULL);
        length += run;
        character = run ? ' ' : read_character(&from);
        if (!character || character >= NOT_A_CHARACTER)
            return -1;
        if (!run && (character != '\n' || previous != '\r') && (character != BYTE_ORDER_MARK || length))
            length += write_utf8(character == '\r' ? '\n' : character, text ? text + length : NULL);
    }
    return length;
}

char *hm_decode_text(hm_load *load, const char *path, const hm_file *file) {
    const uint8_t *bytes = file->size ? file->bytes : (const uint8_t *)"";
    source from = {bytes, bytes + file->size, detect_encoding(bytes, file->size)};
    // Assets that are compiled into a program often end with a zero, and old Windows tools end with Ctrl-Z.
    while (from.encoding.unit_bytes == 1 && from.end > from.next && (!from.end[-1] || from.end[-1] == 0x1a))
        from.end--;
    int64_t length = convert(from, NULL);
    if (length < 0 && from.encoding.unit_bytes == 1) {
        from.encoding.is_windows_1252 = true;
        if (from.end - from.next >= 3 && memcmp(from.next, "\xef\xbb\xbf", 3) == 0)
            from.next += 3;
        length = convert(from, NULL);
    }
    if (length < 0) {
        hm_load_fail(load, HM_BAD_FILE, path, "it is binary data or broken text, not an atlas or a map");
        return NULL;
    }
    char *text = hm_load_scratch(load, (uint64_t)length + 1);
    if (text)
        text[convert(from, text)] = 0;
    return text;
}

/// Adds digits to a mantissa. Those that no longer fit raise the exponent instead.
static const char *scan_digits(const char *text, uint64_t *mantissa, int64_t *exponent) {
    for (; hm_is_digit(*text); text++) {
        if (*mantissa < UINT64_MAX / 16)
            *mantissa = *mantissa * 10 + (uint64_t)(*text - '0');
        else
            ++*exponent;
    }
    return text;
}

static double scale_by_ten(double number, int64_t exponent) {
    enum { PAST_ANY_DOUBLE = 400 };
    double power = 1;
    for (int64_t i = 0; i < (exponent < 0 ? -exponent : exponent) && i < PAST_ANY_DOUBLE; i++)
        power *= 10;
    return exponent < 0 || number == 0 ? number / power : number * power;
}

const char *hm_scan_number(const char *text, double *number) {
    double sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    if (!hm_is_digit(text[*text == '.']))
        return NULL;
    uint64_t mantissa = 0;
    int64_t exponent = 0;
    text = scan_digits(text, &mantissa, &exponent);
    if (*text == '.') {
        const char *fraction = text + 1;
        text = scan_digits(fraction, &mantissa, &exponent);
        exponent -= text - fraction;
    }
    if (*text == 'e' || *text == 'E') {
        const char *digits = text + 1 + (text[1] == '-' || text[1] == '+');
        uint64_t power = 0;
        int64_t dropped = 0;
        const char *end = scan_digits(digits, &power, &dropped);
        exponent += text[1] == '-' ? -(int64_t)power : (int64_t)power;
        text = end > digits ? end : text;
    }
    *number = sign * scale_by_ten((double)mantissa, exponent);
    return text;
}
