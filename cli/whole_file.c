#include "cli/whole_file.h"
#include "cli/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/// Closes the descriptor, which is negative if opening failed.
static int write_and_close(int descriptor, const char *bytes, size_t size) {
    if (descriptor < 0)
        return errno;
    ssize_t written = 0;
    while (size && (written = write(descriptor, bytes, size)) > 0) {
        bytes += written;
        size -= (size_t)written;
    }
    int failure = written < 0 ? errno : size ? EIO : 0;
    // Pipes, devices and some file systems cannot sync.
    if (!failure && fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
        failure = errno;
    return close(descriptor) != 0 && !failure ? errno : failure;
}

/// Writes a new file beside target, which then takes its place.
static int replace(const char *target, mode_t permissions, const void *bytes, size_t size) {
    const char *slash = strrchr(target, '/');
    char *fresh = format_text("%.*s.hitmask-XXXXXX", slash ? (int)(slash + 1 - target) : 0, target);
    int descriptor = mkstemp(fresh);
    if (descriptor >= 0)
        (void)fchmod(descriptor, permissions);
    int failure = write_and_close(descriptor, bytes, size);
    if (!failure && rename(fresh, target) != 0)
        failure = errno;
    if (failure && descriptor >= 0)
        (void)remove(fresh);
    free(fresh);
    return failure;
}

int write_whole_file(const void *bytes, size_t size, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        int failure = errno;
        mode_t denied = umask(0);
        umask(denied);
        return failure == ENOENT ? replace(path, 0666 & ~denied, bytes, size) : failure;
    }
    if (!S_ISREG(status.st_mode))
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), bytes, size);
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    int failure = target ? replace(target, status.st_mode & 0777, bytes, size) : errno;
    free(target);
    return failure;
}
