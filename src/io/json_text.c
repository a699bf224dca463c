#include "io/json_text.h"

#include "io/text.h"

#include <stdio.h>

char *hm_json_skip_string(char *quote) {
    char *next = quote + 1;
    while (*next && *next != '"')
        next += next[0] == '\\' && next[1] ? 2 : 1;
    return *next ? next : next - 1;
}

char *hm_json_escape_controls(hm_load *load, char *text) {
    hm_load_array copy = {0};
    const char *rest = text;
    for (char *next = strchr(text, '"'); next && hm_load_is_ok(load); next = strchr(next, '"')) {
        int lines = 0;
        for (const char *last = hm_json_skip_string(next); next <= last; next++) {
            if ((unsigned char)*next >= ' ')
                continue;
            char escape[sizeof "\\u0000"];
            hm_load_append_bytes(load, &copy, rest, (size_t)(next - rest));
            hm_load_append_bytes(load, &copy, escape,
                                 (size_t)snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*next));
            rest = next + 1;
            lines += *next == '\n';
        }
        hm_load_append_bytes(load, &copy, rest, (size_t)(next - rest));
        rest = next;
        while (lines--)
            hm_load_append(load, &copy, "\n", 1);
    }
    return hm_load_append_bytes(load, &copy, rest, strlen(rest) + 1) ? copy.items : NULL;
}

char *hm_json_mark_keys(hm_load *load, char *text) {
    hm_load_array copy = {0};
    const char *rest = text, *counted = text;
    int line = 1, column = 0;
    for (char *quote = strchr(text, '"'), *end; quote && hm_load_is_ok(load); quote = strchr(end, '"')) {
        end = hm_json_skip_string(quote) + 1;
        if (*hm_skip_spaces(end) != ':')
            continue;
        // As in jansson's errors, the place is that of the closing quote, in characters.
        for (; counted < end; counted++) {
            line += *counted == '\n';
            column = *counted == '\n' ? 0 : column + ((*counted & 0xc0) != 0x80);
        }
        char mark[32];
        hm_load_append_bytes(load, &copy, rest, (size_t)(quote + 1 - rest));
        hm_load_append_bytes(load, &copy, mark, (size_t)snprintf(mark, sizeof mark, "%d,%d:", line, column));
        rest = quote + 1;
    }
    return hm_load_append_bytes(load, &copy, rest, strlen(rest) + 1) ? copy.items : NULL;
}
