#include "io/shared/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

const hm_encoding hm_windows_1252 = {"WINDOWS-1252", 1, 3};

hm_encoding hm_detect_encoding(const void *bytes, size_t size) {
    const uint8_t *start = bytes;
    if (size >= 4 && ((!start[0] && !start[1]) || (!start[2] && !start[3])))
        return (hm_encoding){start[0] ? "UTF-32LE" : "UTF-32BE", 4, 1};
    if (size >= 2 && (!start[0] || (start[0] == 0xfe && start[1] == 0xff)))
        return (hm_encoding){"UTF-16BE", 2, 2};
    if (size >= 2 && (!start[1] || (start[0] == 0xff && start[1] == 0xfe)))
        return (hm_encoding){"UTF-16LE", 2, 2};
    return (hm_encoding){"UTF-8", 1, 1};
}

static size_t byte_order_mark_size(const char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

/// Drops leading byte order marks, and turns CR LF and CR into LF. Fails past U+10FFFF, which glibc lets through.
static bool normalize(char *text, size_t length) {
    const char *from = text;
    while (byte_order_mark_size(from, length - (size_t)(from - text)))
        from += 3;
    for (; *from && (uint8_t)from[0] + ((uint8_t)from[1] >= 0x90) <= 0xf4; from++) {
        if (from[0] != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    bool is_whole = !*from;
    *text = 0;
    return is_whole;
}

hm_text_status hm_convert_to_utf8(hm_encoding encoding, const void *bytes, size_t size, char *text) {
    *text = 0;
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    if ((intptr_t)converter == -1)
        return HM_TEXT_NO_CONVERTER;
    size_t mark = byte_order_mark_size(bytes, size), room = size * encoding.expansion;
    size_t left = size - mark - size % encoding.unit_bytes;
    char *from = (char *)bytes + mark, *to = text;
    while (left && iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno == EILSEQ &&
           strcmp(encoding.name, hm_windows_1252.name) == 0) {
        // iconv refuses the code page's five unassigned bytes, which Windows reads as the C1 controls of that number.
        *to++ = '\xc2';
        *to++ = *from++;
        room -= 2;
        left--;
    }
    iconv_close(converter);
    *to = 0;
    bool has_zero = text + strlen(text) < to;
    bool is_valid = normalize(text, (size_t)(to - text)) && !left;
    return has_zero ? HM_TEXT_HAS_ZERO : is_valid ? HM_TEXT_OK : HM_TEXT_INVALID;
}
