// Bytes to UTF-8, through iconv. This folder is compiled into both hitmask-io and the command.
#pragma once
#include <stddef.h>

typedef struct hm_encoding {
    const char *name; ///< As iconv knows it.
    int unit_bytes;
    int expansion; ///< At most this many bytes of UTF-8 come from each byte.
} hm_encoding;

typedef enum hm_text_status { HM_TEXT_OK, HM_TEXT_HAS_ZERO, HM_TEXT_INVALID, HM_TEXT_NO_CONVERTER } hm_text_status;

extern const hm_encoding hm_windows_1252;

/// UTF-8, UTF-16 or UTF-32. Every format starts with ASCII or a byte order mark, so the first bytes tell which.
hm_encoding hm_detect_encoding(const void *bytes, size_t size);

/// Writes UTF-8 with no byte order mark and with "\n" for every line end. text needs size * expansion + 1 bytes.
/// After a failure, it holds what came before the fault.
hm_text_status hm_convert_to_utf8(hm_encoding encoding, const void *bytes, size_t size, char *text);
