/// @file
/// What every loader of hitmask-io shares: where files and memory come from, and the limits.
/// Paths are UTF-8. Loads may run on many threads at once. An error names the file, the place and the cause.
///
/// A file may write paths with backslashes, or as file: URLs. In the caller's path a backslash separates folders only
/// on Windows. Text is UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else is read as Windows-1252.
/// Numbers do not depend on the locale. JSON is strict, but for raw tabs and line ends in Aseprite's strings, and keeps
/// the last value of a repeated key, but for Aseprite's frames. An XML DOCTYPE that declares entities is refused.
#ifndef HITMASK_IO_FILE_H
#define HITMASK_IO_FILE_H

#include <hitmask/mask.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The whole of a file, in memory.
typedef struct hm_file {
    const void *bytes; ///< Its content.
    size_t size;       ///< How many bytes.
    void *handle;      ///< For the reader's own use.
} hm_file;

/// Where a loader gets its files: an archive, Android's assets, memory. All zero means the file system.
typedef struct hm_file_reader {
    /// Fills file, or returns false if there is none at path. The first path is the caller's own. Those of the files
    /// that it names are joined to its folder, with forward slashes, and with "." and ".." resolved.
    /// An absolute path or a file URL arrives as an absolute path. Except on Windows, if a file is not found
    /// with the backslashes of the caller's folder made slashes, it is asked for with them kept.
    bool (*open)(const char *path, hm_file *file, void *context);
    /// Takes back each file that open gave, before the load ends. May be NULL.
    void (*close)(const hm_file *file, void *context);
    void *context; ///< Passed to both.
} hm_file_reader;

/// How to load. Start from hm_default_load_def(). Input past a limit is refused with HM_OVER_LIMIT.
typedef struct hm_load_def {
    hm_mask_def mask; ///< How pixels become masks. If it has no allocator, masks use the one below.
    /// Gives all other memory, but for what jansson, zstd, giflib, libwebp and iconv take from the C library.
    hm_allocator allocator;
    hm_file_reader reader; ///< Gives the files.
    bool keep_pixels;      ///< Whether an atlas or a map keeps the pixels of its pages. False by default.
    size_t max_file_bytes; ///< The size of one file: 256 MiB by default.
    size_t max_bytes;      ///< The memory that a load holds at one time, masks included: 2 GiB by default.
    /// The pixels of one image or frame: 2^28 by default. All the pages of one load may have four times as many,
    /// and so may all its frames or tiles.
    int64_t max_pixels;
    int64_t max_cells; ///< The cells of all of a map's layers, empty ones included: 2^26 by default.
    /// Told, now and then, what fraction of the work on the file at path is done. May be NULL.
    void (*progress)(const char *path, double fraction, void *context);
    void *progress_context; ///< Passed to progress.
} hm_load_def;

/// The file system, the C library's memory, hm_default_mask_def() and the default limits.
HM_API hm_load_def hm_default_load_def(void);

/// Which loader reads a file.
typedef enum hm_file_kind {
    HM_FILE_IMAGE, ///< hm_image_load(), hm_mask_load() or hm_atlas_load_grid().
    HM_FILE_ATLAS, ///< hm_atlas_load(). A GIF or WebP file is one if it has more than one frame.
    HM_FILE_MAP    ///< hm_map_load().
} hm_file_kind;

/// Tells a file's kind from its content, whatever its name. A file of no such kind is HM_BAD_FILE. def may be NULL.
HM_API hm_status hm_file_identify(const char *path, const hm_load_def *def, hm_file_kind *kind, hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
