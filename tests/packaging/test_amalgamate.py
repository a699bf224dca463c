"""Runs the generator of hitmask.c on small libraries whose names collide, then compiles and runs the result."""
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]

EVERY_KIND_OF_NAME = """
#include "base/compiler.h"
#include <stddef.h>
#define TWICE(x) (2 * scale * (x))
enum { FIRST = NUMBER, SECOND };
typedef struct item { int count, scale[2]; int (*helper)(int); } item, *item_pointer;
typedef int (*callback)(int);
static int count, scale = NUMBER, *unused[SECOND];
HM_INLINE int helper(int x) { return x + ++count; }
int ENTRY(void) {
    item it = {.count = FIRST, .scale = {scale}, .helper = helper};
    item_pointer at = &it;
    callback call = at->helper;
    return TWICE(call(at->count)) + (int)offsetof(item, count) + (unused[0] != NULL) + ("count"[0] != 'c');
}
"""

KERNEL = """
#include "a/lanes.h"
#include "simd/kernel_begin.h"
#include "a/unguarded.h"
static int lanes(void) { return hm_lane_count(); }
int HM_KERNEL(ENTRY)(void) { return lanes(); }
#include "simd/kernel_end.h"
"""


class Amalgamate(unittest.TestCase):
    def setUp(self) -> None:
        self.root = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        for folder in "scripts", "include", "src/simd":
            shutil.copytree(ROOT / folder, self.root / folder)
        shutil.copytree(ROOT / "src/base", self.root / "src/base", ignore=shutil.ignore_patterns("*.c"))
        shutil.copy(ROOT / "LICENSE", self.root)
        (self.root / "src/base/base.c").write_text('#include "base/bits.h"\n')

    def generate(self, files: dict[str, str]) -> "subprocess.CompletedProcess[str]":
        for name, text in files.items():
            (self.root / "src" / name).parent.mkdir(exist_ok=True)
            (self.root / "src" / name).write_text(text + "\n")
        return subprocess.run([sys.executable, self.root / "scripts/amalgamate.py", self.root],
                              text=True, capture_output=True)

    def assert_holds(self, files: dict[str, str], condition: str) -> None:
        self.assertEqual(self.generate(files).stderr, "")
        main = f'#include "hitmask.c"\nint main(void) {{ return !({condition}); }}\n'
        subprocess.run(["cc", "-Werror", "-xc", "-", "-o", "program"], input=main, text=True, cwd=self.root, check=True)
        self.assertEqual(subprocess.run([self.root / "program"]).returncode, 0)

    def test_each_file_keeps_its_own_names(self) -> None:
        files = {f"{folder}/same.c": EVERY_KIND_OF_NAME.replace("NUMBER", number).replace("ENTRY", f"hm_{folder}")
                 for folder, number in [("a", "3"), ("b", "5")]}
        self.assert_holds(files, "hm_a() == 2 * 3 * 4 && hm_b() == 2 * 5 * 6")

    def test_anonymous_enums_in_headers_that_never_meet(self) -> None:
        files = {}
        for name, number in ("a", 3), ("b", 5):
            files[f"{name}/own.h"] = f"#pragma once\nenum {{ NUMBER = {number} }};"
            files[f"{name}/own.c"] = f'#include "{name}/own.h"\nint hm_{name}(void) {{ return NUMBER; }}'
        self.assert_holds(files, "hm_a() == 3 && hm_b() == 5")

    def test_each_unit_gets_its_own_copy(self) -> None:
        self.assert_holds({"a/lanes.h": '#pragma once\n#include "simd/dispatch.h"\n'
                                        "HM_DECLARE_KERNEL(int, hm_one, (void))\n"
                                        "HM_DECLARE_KERNEL(int, hm_two, (void))",
                           "a/unguarded.h": "HM_INLINE int hm_lane_count(void) { return sizeof(hm_floats) / 4; }",
                           "a/one_kernel.c": KERNEL.replace("ENTRY", "hm_one"),
                           "a/two_kernel.c": KERNEL.replace("ENTRY", "hm_two")},
                          "hm_one_scalar() == 1 && (hm_simd_force(1) ? HM_DISPATCH(hm_two)() == 4 : 1)")

    def test_headers_that_never_met_may_share_a_name(self) -> None:
        files = {}
        for number, folder in enumerate("ab"):
            files[f"{folder}/own.h"] = f"#pragma once\nstatic inline int hm_own(void) {{ return {number}; }}"
            files[f"{folder}/user.c"] = f'#include "own.h"\nint hm_{folder}(void) {{ return hm_own(); }}'
        self.assert_holds(files, "hm_a() == 0 && hm_b() == 1")

    def test_a_private_name_may_be_a_public_one_that_it_never_met(self) -> None:
        self.assert_holds({"a/own.h": "#pragma once\nint hm_pose(void);",
                           "a/own.c": '#include "own.h"\nint hm_pose(void) { return 7; }',
                           "a/user.c": '#include "own.h"\nint hm_a(void) { return hm_pose(); }'},
                          "hm_a() == 7 && sizeof(hm_pose) > 8")

    def test_a_new_name_that_is_taken_is_refused(self) -> None:
        result = self.generate({"a/one.c": "static int count;", "b/two.c": "int a_one_count;"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("one.c: count would become a_one_count", result.stderr)
        self.assertFalse((self.root / "hitmask.c").exists())

    def test_one_macro_in_two_headers_is_refused(self) -> None:
        result = self.generate({"a/own.h": "#pragma once\n#define HM_SIZE 1", "a/user.c": '#include "own.h"',
                                "b/own.h": "#pragma once\n#define HM_SIZE 2", "b/user.c": '#include "own.h"'})
        self.assertEqual(result.returncode, 1)
        self.assertIn("the macro HM_SIZE", result.stderr)


if __name__ == "__main__":
    unittest.main()
