#include "io/path.h"

#include "io/text.h"

#include <stdlib.h>

/// What follows the last slash or backslash, in a name from any system.
static const char *file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name;
}

/// Removes "." and "name/..", which archives know nothing of.
static void simplify(char *path) {
    // Two slashes begin a Windows share, and a scheme such as "assets://" keeps its two as well.
    const char *scheme = strstr(path, "://");
    char *root = scheme && scheme + 1 == strchr(path, '/') ? path + (scheme - path) + 1 : path;
    root += strspn(root, "/");
    char *end = root;
    int depth = 0;
    for (const char *part = root; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        bool is_parent = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_parent && depth > 0) {
            depth--;
            while (end > root && *--end != '/') {
            }
        } else if (length != 1 || *part != '.') {
            depth += !is_parent;
            if (end > root)
                *end++ = '/';
            memmove(end, part, length);
            end += length;
        }
        part += length;
    }
    *end = 0;
}

static void turn_backslashes(char *path) {
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
}

/// The first folder_length bytes of referrer, and then name.
static char *join(hm_load *load, const char *referrer, size_t folder_length, const char *name, hm_backslash role) {
    size_t size = strlen(name) + 1;
    char *path = hm_load_scratch(load, folder_length + size);
    if (!path)
        return NULL;
    memcpy(path, referrer, folder_length);
    memcpy(path + folder_length, name, size);
    if (role == HM_BACKSLASH_SEPARATES)
        turn_backslashes(path);
    simplify(path);
    return path;
}

static char *join_beside(hm_load *load, const char *referrer, const char *name, hm_backslash role) {
    if (role == HM_BACKSLASH_IS_LETTER)
        return join(load, referrer, (size_t)(hm_base_name(referrer) - referrer), name, role);
    // A name has backslashes only if it was made from the referrer's own, and then they end the same folders.
    const char *last = strrchr(name, '\\');
    return join(load, referrer, (size_t)(file_name(referrer) - referrer), last ? last + 1 : name, role);
}

static bool reader_has(hm_load *load, const char *referrer, const char *name, hm_backslash role) {
    const hm_file_reader *reader = &load->def.reader;
    char *path = join_beside(load, referrer, name, role);
    hm_file file = {0};
    bool is_there = path && reader->open(path, &file, reader->context);
    if (is_there && reader->close)
        reader->close(&file, reader->context);
    hm_load_release(load, path);
    return is_there;
}

/// A reader may serve an archive with Windows paths, or a POSIX file system. The first file that it has tells which.
static hm_backslash find_role(hm_load *load, const char *referrer, const char *name) {
#ifdef _WIN32
    load->backslash = HM_BACKSLASH_SEPARATES;
#endif
    if (load->backslash == HM_BACKSLASH_UNKNOWN && strchr(referrer, '\\')) {
        if (load->def.reader.open && reader_has(load, referrer, name, HM_BACKSLASH_SEPARATES))
            load->backslash = HM_BACKSLASH_SEPARATES;
        else if (!load->def.reader.open || reader_has(load, referrer, name, HM_BACKSLASH_IS_LETTER))
            load->backslash = HM_BACKSLASH_IS_LETTER;
    }
    return load->backslash == HM_BACKSLASH_UNKNOWN ? HM_BACKSLASH_SEPARATES : load->backslash;
}

char *hm_path_beside(hm_load *load, const char *referrer, const char *name) {
    return join_beside(load, referrer, name, find_role(load, referrer, name));
}

static bool starts_with_drive(const char *path) { return path[0] && path[1] == ':' && path[2] == '/'; }

/// A percent sign that starts no escape stays, and so does %00, which would end the path.
static void decode_percents(char *text) {
    char *end = text;
    for (; *text; text++) {
        char digits[3] = "";
        if (*text == '%' && text[1])
            memcpy(digits, text + 1, 2);
        long byte = strspn(digits, "0123456789abcdefABCDEF") == 2 ? strtol(digits, NULL, 16) : 0;
        *end++ = (char)(byte ? byte : *text);
        text += byte ? 2 : 0;
    }
    *end = 0;
}

/// Turns a file URL (RFC 8089) into its path, in place. Another host gives a Windows share. Other names stay.
static char *decode_file_url(char *name) {
    if (!hm_has_prefix(name, "file:/"))
        return name;
    char *path = name + strlen("file:");
    if (hm_has_prefix(path, "//localhost/"))
        path += strlen("//localhost");
    else if (hm_has_prefix(path, "///") || (path[1] == '/' && starts_with_drive(path + 2)))
        path += path[2] == '/' ? 2 : 1;
    decode_percents(path);
    return path + starts_with_drive(path + 1);
}

char *hm_resolve_path(hm_load *load, const char *referrer, const char *name) {
    size_t size = strlen(name) + 1;
    char *copy = hm_load_scratch(load, size);
    if (!copy)
        return NULL;
    turn_backslashes(memcpy(copy, name, size));
    const char *plain = decode_file_url(copy);
    char *path = *plain == '/' || starts_with_drive(plain) ? join(load, "", 0, plain, HM_BACKSLASH_IS_LETTER)
                                                           : hm_path_beside(load, referrer, plain);
    hm_load_release(load, copy);
    return path;
}
