#include "io/shared/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static const char SEPARATORS[] = "/\\";

typedef struct wide_text {
    wchar_t text[4096];
} wide_text;

/// Empty, and so the name of no file, if text is too long or not UTF-8.
static wide_text widen(const char *text) {
    wide_text wide;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide.text, sizeof wide.text / sizeof(wchar_t)))
        wide.text[0] = 0;
    return wide;
}

hm_entry hm_system_look_up(const char *path) {
    struct _stat64 status;
    if (_wstat64(widen(path).text, &status) != 0)
        return (hm_entry){HM_ENTRY_NONE, 0, 0};
    hm_entry_kind other = status.st_mode & _S_IFDIR ? HM_ENTRY_FOLDER : HM_ENTRY_DEVICE;
    return (hm_entry){status.st_mode & _S_IFREG ? HM_ENTRY_FILE : other, (uint64_t)status.st_size, 0};
}

FILE *hm_system_open(const char *path, const char *mode) { return _wfopen(widen(path).text, widen(mode).text); }

// The older of Windows' C libraries lacks fopen's "x".
FILE *hm_system_create(const char *path, const hm_entry *replaced) {
    (void)replaced;
    int descriptor = _wopen(widen(path).text, _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (!stream && descriptor >= 0)
        (void)_close(descriptor);
    return stream;
}

char *hm_system_find_target(const char *path) { return _strdup(path); }

bool hm_system_sync(FILE *stream) { return _commit(_fileno(stream)) == 0; }

bool hm_system_replace(const char *from, const char *to) {
    if (MoveFileExW(widen(from).text, widen(to).text, MOVEFILE_REPLACE_EXISTING))
        return true;
    errno = EACCES;
    return false;
}

void hm_system_remove(const char *path) { (void)_wremove(widen(path).text); }

#else
#include <unistd.h>

static const char SEPARATORS[] = "/";

hm_entry hm_system_look_up(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (hm_entry){HM_ENTRY_NONE, 0, 0};
    hm_entry_kind other = S_ISDIR(status.st_mode) ? HM_ENTRY_FOLDER : HM_ENTRY_DEVICE;
    return (hm_entry){S_ISREG(status.st_mode) ? HM_ENTRY_FILE : other, (uint64_t)status.st_size, status.st_mode & 0777};
}

FILE *hm_system_open(const char *path, const char *mode) { return fopen(path, mode); }

FILE *hm_system_create(const char *path, const hm_entry *replaced) {
    bool replaces = replaced->kind == HM_ENTRY_FILE;
    int descriptor = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, replaces ? 0600 : 0666);
    if (descriptor < 0)
        return NULL;
    // Some file systems have no permissions.
    if (replaces)
        (void)fchmod(descriptor, (mode_t)replaced->permissions);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        (void)close(descriptor);
        (void)remove(path);
    }
    return stream;
}

char *hm_system_find_target(const char *path) {
    if (access(path, W_OK) == 0)
        return realpath(path, NULL);
    return errno == ENOENT ? strdup(path) : NULL;
}

// Some file systems cannot sync.
bool hm_system_sync(FILE *stream) { return fsync(fileno(stream)) == 0 || errno == EINVAL || errno == ENOTSUP; }

bool hm_system_replace(const char *from, const char *to) { return rename(from, to) == 0; }
void hm_system_remove(const char *path) { (void)remove(path); }
#endif

const char *hm_base_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(SEPARATORS, name[-1]))
        name--;
    return name;
}
