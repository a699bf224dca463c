// A layer's or a chunk's gids, from CSV or from base64 with any compression.
#include "io/map/tiled.h"

#include "io/inflate.h"

#if HM_HAS_LIBZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

enum { GID_BYTES = 4, MOST_ZSTD_RATIO = 1 << 15 };

static bool fail_count(const hm_node *data, size_t count, bool has_more) {
    return hm_node_fail(data, "the tile data has %s than the %zu cells that its width and height give",
                        has_more ? "more" : "fewer", count);
}

static bool to_gid(double number, uint32_t *gid) {
    // Some exporters write a flipped tile as a signed number.
    if (number < INT32_MIN || number > UINT32_MAX || number != (double)(int64_t)number)
        return false;
    *gid = (uint32_t)(int64_t)number;
    return true;
}

static const char *scan_gid(const char *text, uint32_t *gid) {
    // Fast path for plain digits: a layer has millions, and strtod takes several times as long.
    const char *end = text;
    double number = 0;
    for (; hm_is_digit(*end); end++)
        number = number * 10 + (*end - '0');
    end = end > text && *end == ',' ? end : hm_scan_number(text, &number);
    if (!end || !to_gid(number, gid))
        return NULL;
    end = hm_skip_spaces(end);
    return *end == ',' ? hm_skip_spaces(end + 1) : *end ? NULL : end;
}

static bool read_csv(const hm_node *data, uint32_t *gids, size_t count) {
    const char *text = hm_skip_spaces(data->text);
    size_t i = 0;
    for (; i < count && *text; i++) {
        text = scan_gid(text, &gids[i]);
        if (!text)
            return hm_node_fail(data, "cell %zu of the tile data is not a tile number followed by a comma", i + 1);
    }
    return (i == count && !*text) || fail_count(data, count, *text);
}

/// Reads a JSON array that the parser did not pack.
static uint32_t *read_array(const hm_node *data, size_t count) {
    size_t given = data->last ? (size_t)data->last->place + 1 : 0;
    if (given != count)
        fail_count(data, count, given > count);
    uint32_t *gids = hm_load_scratch(data->document->load, (uint64_t)count * GID_BYTES), *gid = gids;
    for (const hm_node *cell = data->first; gids && cell; cell = cell->next)
        if (cell->kind != HM_NODE_NUMBER || !to_gid(cell->number, gid++))
            return hm_node_fail(data, "the tile data should hold only numbers of tiles"), NULL;
    return gids;
}

static int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z')
        return letter - 'A';
    if (letter >= 'a' && letter <= 'z')
        return letter - 'a' + 26;
    if (hm_is_digit(letter))
        return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

/// Returns scratch memory, or NULL.
static uint8_t *read_base64(const hm_node *data, size_t *size) {
    uint8_t *bytes = hm_load_scratch(data->document->load, strlen(data->text));
    unsigned bits = 0, bit_count = 0;
    const char *text = data->text;
    for (*size = 0; bytes && (base64_digit(*text) >= 0 || hm_is_space(*text)); text++) {
        if (hm_is_space(*text))
            continue;
        bits = (bits << 6 | (unsigned)base64_digit(*text)) & 0xffff;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    if (text[strspn(text, "= \t\n")])
        return hm_node_fail(data, "the tile data is not base64 at character %td", text - data->text + 1), NULL;
    return bytes;
}

static bool inflate_gids(const hm_node *data, const uint8_t *bytes, size_t size, void *gids, size_t count) {
    enum { ZLIB_OR_GZIP = 15 + 32 };
    z_stream stream = hm_zlib_stream(data->document->load, bytes, size);
    stream.next_out = gids;
    stream.avail_out = (uInt)(count * GID_BYTES + 1);
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK)
        result = inflate(&stream, Z_FINISH);
    if (!stream.avail_out || (result == Z_STREAM_END && stream.avail_out != 1))
        fail_count(data, count, !stream.avail_out);
    else if (result != Z_STREAM_END)
        hm_node_fail(data, "the compressed tile data is corrupt: %s", stream.msg ? stream.msg : "it is cut short");
    inflateEnd(&stream);
    return hm_load_is_ok(data->document->load);
}

static bool unpack_zstd(const hm_node *data, const uint8_t *bytes, size_t size, uint32_t *gids, size_t count) {
#if HM_HAS_LIBZSTD
    size_t result = ZSTD_decompress(gids, count * GID_BYTES, bytes, size);
    ZSTD_ErrorCode code = ZSTD_getErrorCode(result);
    if (code == ZSTD_error_memory_allocation)
        return hm_load_fail(data->document->load, HM_OUT_OF_MEMORY, data->document->path, "out of memory");
    if (code != ZSTD_error_no_error && code != ZSTD_error_dstSize_tooSmall)
        return hm_node_fail(data, "the compressed tile data is corrupt: %s", ZSTD_getErrorName(result));
    return result == count * GID_BYTES || fail_count(data, count, code == ZSTD_error_dstSize_tooSmall);
#else
    (void)bytes, (void)size, (void)gids, (void)count;
    return hm_node_fail(data, "the tile data needs zstd, and hitmask-io was built without it");
#endif
}

static bool unpack(const hm_node *data, const char *compression, const uint8_t *bytes, size_t size, uint32_t *gids,
                   size_t count) {
    if (hm_text_is(compression, "zlib") || hm_text_is(compression, "gzip"))
        return inflate_gids(data, bytes, size, gids, count);
    if (hm_text_is(compression, "zstd"))
        return unpack_zstd(data, bytes, size, gids, count);
    if (*compression)
        return hm_node_fail(data, "the compression \"%s\" is unknown", hm_excerpt_of(compression).text);
    if (size != count * GID_BYTES)
        return fail_count(data, count, size > count * GID_BYTES);
    memcpy(gids, bytes, size);
    return true;
}

static bool read_binary(const hm_node *data, const char *compression, uint32_t *gids, size_t count) {
    size_t size = 0;
    uint8_t *bytes = read_base64(data, &size);
    if (!bytes || !unpack(data, compression, bytes, size, gids, count))
        return false;
    hm_load_release(data->document->load, bytes);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *gid = (const uint8_t *)&gids[i];
        gids[i] = gid[0] | (uint32_t)gid[1] << 8 | (uint32_t)gid[2] << 16 | (uint32_t)gid[3] << 24;
    }
    return true;
}

/// The XML parser has made CSV of the <tile> elements, with a comma after each.
static size_t count_tile_elements(const hm_node *data) {
    size_t count = 0;
    for (const char *next = hm_skip_spaces(data->text); *next; count++) {
        next += strcspn(next, ",");
        next = hm_skip_spaces(next + (*next == ','));
    }
    return count;
}

uint32_t *hm_decode_gids(const hm_node *data, hm_gid_format format, size_t *cell_count) {
    size_t given = hm_node_is_json(data) || *format.encoding ? *cell_count : count_tile_elements(data);
    size_t count = *cell_count = given < *cell_count ? given : *cell_count;
    const char *encoding = format.encoding, *compression = format.compression;
    bool is_base64 = hm_text_is(encoding, "base64");
    // A few bytes that claim many cells get no memory.
    int most_ratio = hm_text_is(compression, "zstd") ? MOST_ZSTD_RATIO : HM_MOST_DEFLATE_RATIO;
    uint64_t most_cells = (uint64_t)strlen(data->text) * (is_base64 && *compression ? most_ratio / GID_BYTES : 1);
    if (!is_base64 && *encoding && !hm_text_is(encoding, "csv"))
        hm_node_fail(data, "the encoding \"%s\" is unknown", hm_excerpt_of(encoding).text);
    else if (data->kind == HM_NODE_ARRAY)
        return read_array(data, count);
    else if (count > most_cells)
        fail_count(data, count, false);
    // The spare byte shows whether a stream goes on past its cells.
    uint32_t *gids = hm_load_scratch(data->document->load, (uint64_t)count * GID_BYTES + 1);
    if (!gids)
        return NULL;
    return (is_base64 ? read_binary(data, compression, gids, count) : read_csv(data, gids, count)) ? gids : NULL;
}
