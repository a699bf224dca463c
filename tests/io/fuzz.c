// The libFuzzer target for one kind of file, FUZZ_KIND. The input lies among the fixtures, and may name them.
#include "io/files.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/// The input as a tileset, as a template and as an LDtk level.
static const char *const WRAPPERS[] = {
    "<map width='2' height='1' tilewidth='4' tileheight='3'><tileset firstgid='1' source='sets/input'/>"
    "<layer width='2' height='1'><data encoding='csv'>1,2684354562</data></layer></map>",
    "<map width='1' height='1' tilewidth='4' tileheight='4'>"
    "<objectgroup><object template='sets/input'/></objectgroup></map>",
    "{\"levels\":[{\"externalRelPath\":\"sets/input\"}],\"defs\":{\"layers\":[{\"uid\":10}],"
    "\"tilesets\":[{\"uid\":1,\"relPath\":\"../images/tiles.png\",\"tileGridSize\":4}]}}"};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    hm_file_kind kind = FUZZ_KIND;
    hm_load_def def = test_load_def();
    def.keep_pixels = true;
    def.max_bytes = def.mask.max_bytes = 1 << 24;
    def.max_pixels = def.max_cells = 1 << 16;
    hm_error error;
    const char *path = kind == HM_FILE_MAP ? "maps/input" : "atlases/input";
    test_file *file = test_put_file(path, bytes, size);
    // Otherwise hardly any change to a PNG file would get past its checksums.
    if (kind == HM_FILE_IMAGE && size % 8 && bytes[0] == 0x89)
        test_fix_png_checksums(file);
    test_load_as(kind, path, &def, &error);
    if (kind != HM_FILE_MAP) {
        // An animated image is an atlas too.
        hm_file_kind found = kind;
        if (hm_file_identify(path, &def, &found, &error) == HM_OK && kind == HM_FILE_IMAGE && found == HM_FILE_ATLAS)
            test_load_as(found, path, &def, &error);
    } else if (error.status == HM_OK) {
        test_load_geometry(path, &def, &error);
    } else {
        test_put_file("maps/sets/input", bytes, size);
        for (int i = 0; i < 3; i++) {
            test_put_text("maps/wrapper", WRAPPERS[i]);
            if (test_load_as(kind, "maps/wrapper", &def, &error) == HM_OK)
                test_load_geometry("maps/wrapper", &def, &error);
        }
    }
    return 0;
}
