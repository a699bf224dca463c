#include "io/document.h"

#include "io/aseprite/codec.h"
#include "io/file.h"
#include "io/image/decoder.h"

static const struct {
    const char *name, *xml_root;
    bool is_loadable; ///< By itself, and not only through another file.
    hm_file_kind kind;
} CONTENTS[] = {[HM_CONTENT_JSON_ATLAS] = {"a JSON atlas", NULL, true, HM_FILE_ATLAS},
                [HM_CONTENT_STARLING] = {"a Starling atlas", "TextureAtlas", true, HM_FILE_ATLAS},
                [HM_CONTENT_PLIST] = {"a property list", "plist", true, HM_FILE_ATLAS},
                [HM_CONTENT_LIBGDX] = {"a libGDX atlas", NULL, true, HM_FILE_ATLAS},
                [HM_CONTENT_TILED_MAP] = {"a Tiled map", "map", true, HM_FILE_MAP},
                [HM_CONTENT_LDTK_PROJECT] = {"an LDtk project", NULL, true, HM_FILE_MAP},
                [HM_CONTENT_LDTK_LEVEL] = {.name = "one level of an LDtk project (load the .ldtk file)"},
                [HM_CONTENT_TILED_TILESET] = {.name = "a Tiled tileset", .xml_root = "tileset"},
                [HM_CONTENT_TILED_TEMPLATE] = {.name = "a Tiled template", .xml_root = "template"}};

static const hm_packed_field LDTK_TILE[] = {{"px", 2}, {"src", 2}, {"f", 1}, {"t", 1}, {0}};

/// Those of every format, since a file is parsed before it is recognized. These are the cells of Tiled's layers,
/// and LDtk's cells and tiles, with the pairs of numbers of its entities and of tiles that could not be packed whole.
static const hm_packed_list PACKED_LISTS[] = {{"layers", "data", NULL, NULL},
                                              {"chunks", "data", NULL, NULL},
                                              {"data", "tile", "gid", NULL},
                                              {"chunk", "tile", "gid", NULL},
                                              {"layerInstances", "intGridCsv", NULL, NULL},
                                              {"layerInstances", "gridTiles", NULL, LDTK_TILE},
                                              {"layerInstances", "autoLayerTiles", NULL, LDTK_TILE},
                                              {"gridTiles", "px", NULL, NULL},
                                              {"gridTiles", "src", NULL, NULL},
                                              {"autoLayerTiles", "px", NULL, NULL},
                                              {"autoLayerTiles", "src", NULL, NULL},
                                              {"entityInstances", "px", NULL, NULL},
                                              {"entityInstances", "__pivot", NULL, NULL},
                                              {0}};

/// A libGDX page's name may start with a bracket too, but it then ends with an image's extension.
static bool looks_like_json(const char *text) {
    return *text == '{' || (*text == '[' && !hm_has_image_extension(text, strcspn(text, "\n"))) ||
           (*text == '/' && (text[1] == '*' || (text[1] == '/' && strchr(text, '{'))));
}

static hm_node *parse(hm_load *load, const char *path, const hm_file *file, const char *wanted) {
    const hm_decoder *decoder = hm_find_decoder(file);
    if (decoder)
        hm_load_fail(load, HM_BAD_FILE, path, "it is %s, not %s", decoder->name, wanted);
    else
        hm_check_not_foreign(load, path, file, wanted);
    hm_document *document = hm_load_scratch(load, sizeof *document);
    char *text = document ? hm_decode_text(load, path, file) : NULL;
    if (!text)
        return NULL;
    *document = (hm_document){.load = load, .path = path, .packed_lists = PACKED_LISTS};
    const char *start = hm_skip_spaces(text);
    if (!*start)
        hm_load_fail(load, HM_BAD_FILE, path, "the file is empty");
    else if (*start == '<')
        hm_parse_xml(document, text);
    else if (looks_like_json(start))
        hm_parse_json(document, text);
    else
        hm_parse_lines(document, text);
    hm_load_release(load, text);
    return hm_load_is_ok(load) ? document->root : NULL;
}

hm_node *hm_parse_document(hm_load *load, const char *path, const hm_file *file) {
    return parse(load, path, file, "an atlas, a map or a part of one");
}

hm_node *hm_read_document(hm_load *load, const char *path, hm_excerpt *absence) {
    hm_file file;
    if (!hm_open_file(load, path, &file, absence))
        return NULL;
    hm_node *root = hm_parse_document(load, path, &file);
    hm_close_file(load, &file);
    return root;
}

static hm_content recognize_json(const hm_node *root) {
    if (hm_get_child(root, "frames") || hm_get_child(root, "textures"))
        return HM_CONTENT_JSON_ATLAS;
    if (hm_get_child(root, "defs") && (hm_get_child(root, "levels") || hm_get_child(root, "worlds")))
        return HM_CONTENT_LDTK_PROJECT;
    if (hm_get_child(root, "layerInstances"))
        return HM_CONTENT_LDTK_LEVEL;
    if (hm_get_child(root, "object"))
        return HM_CONTENT_TILED_TEMPLATE;
    if (hm_get_child(root, "layers") && (hm_get_child(root, "tilesets") || hm_get_child(root, "tilewidth")))
        return HM_CONTENT_TILED_MAP;
    bool has_tiles = hm_get_child(root, "image") || hm_get_child(root, "tiles") || hm_get_child(root, "tilecount");
    return has_tiles && hm_get_child(root, "tilewidth") ? HM_CONTENT_TILED_TILESET : HM_CONTENT_UNKNOWN;
}

static hm_content recognize_xml(const hm_node *root) {
    for (size_t i = 0; i < sizeof CONTENTS / sizeof *CONTENTS; i++)
        if (CONTENTS[i].xml_root && hm_text_is(root->name, CONTENTS[i].xml_root))
            return (hm_content)i;
    return HM_CONTENT_UNKNOWN;
}

static hm_content recognize_lines(const hm_node *root) {
    const hm_node *page = hm_get_child(root, "page"), *region = hm_get_child(page, "region");
    bool has_keys = hm_get_child(page, "size") || hm_get_child(page, "filter") || hm_get_child(region, "bounds") ||
                    hm_get_child(region, "xy");
    return has_keys ? HM_CONTENT_LIBGDX : HM_CONTENT_UNKNOWN;
}

hm_content hm_recognize(const hm_node *root) {
    if (root->document->syntax == HM_SYNTAX_LINES)
        return recognize_lines(root);
    return hm_node_is_json(root) ? recognize_json(root) : recognize_xml(root);
}

bool hm_fail_content(const hm_node *root, const char *wanted) {
    static const char *const SYNTAXES[] = {
        [HM_SYNTAX_JSON] = "JSON of another kind", [HM_SYNTAX_XML] = "XML of another kind", [HM_SYNTAX_LINES] = "text"};
    const hm_document *document = root->document;
    hm_content content = hm_recognize(root);
    return hm_load_fail(document->load, HM_BAD_FILE, document->path, "it is %s, not %s",
                        content == HM_CONTENT_UNKNOWN ? SYNTAXES[document->syntax] : CONTENTS[content].name, wanted);
}

static hm_file_kind identify(hm_load *load, const hm_file *file) {
    static const char WANTED[] = "an image, an atlas or a map";
    const hm_decoder *decoder = hm_find_decoder(file);
    if (hm_is_aseprite(file))
        return HM_FILE_ATLAS;
    if (decoder)
        return decoder->list_patches && hm_count_image_frames(load, file) > 1 ? HM_FILE_ATLAS : HM_FILE_IMAGE;
    const hm_node *root = parse(load, load->path, file, WANTED);
    hm_content content = root ? hm_recognize(root) : HM_CONTENT_UNKNOWN;
    if (root && !CONTENTS[content].is_loadable)
        hm_fail_content(root, WANTED);
    // For a file that is named as an image, the decoder's complaint is the useful one.
    if (load->error.status == HM_BAD_FILE && hm_has_image_extension(load->path, strlen(load->path))) {
        load->error.status = HM_OK;
        hm_decode_image(load, load->path, file, (hm_picture_request){.transparent_color = HM_NO_COLOR},
                        &(hm_picture){0});
    }
    return CONTENTS[content].kind;
}

hm_status hm_file_identify(const char *path, const hm_load_def *def, hm_file_kind *kind, hm_error *error) {
    hm_load load;
    hm_file file;
    hm_file_kind found = HM_FILE_IMAGE;
    if (hm_load_begin(&load, path, def) && !kind)
        hm_load_fail(&load, HM_INVALID_ARGUMENT, path, "kind is NULL");
    if (hm_open_file(&load, path, &file, NULL)) {
        found = identify(&load, &file);
        hm_close_file(&load, &file);
    }
    if (hm_load_end(&load, NULL, error) && kind)
        *kind = found;
    return load.error.status;
}
