-- In this folder of a clone, run: luarocks make
rockspec_format = "3.0"
package = "hitmask"
version = "1.1.0-1"
source = {url = "."}
description = {
    summary = "Pixel-accurate collision for LÖVE and LuaJIT",
    detailed = "It runs on LuaJIT. Building it takes Python 3.9 or later, and GCC or Clang.",
    license = "MIT",
    labels = {"love", "game"},
}
dependencies = {"lua == 5.1"}
build = {
    type = "command",
    install_command = 'python3 -B build.py "$(LUADIR)/hitmask"',
    copy_directories = {},
}
