# WebAssembly with SIMD, on WASI. Debian: clang lld wasi-libc libclang-rt-dev-wasm32 nodejs
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -nostdlibinc -isystem /usr/include/wasm32-wasi")
# The linker's own stack is 64 KiB, and an overflow would go unnoticed unless the stack comes first.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576,--stack-first -Wno-unused-command-line-argument")
# With fast API calls, Node 20 can crash in a WASI call once a program has grown its memory.
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-warnings --no-turbo-fast-api-calls --experimental-wasi-unstable-preview1
                                  ${CMAKE_CURRENT_LIST_DIR}/run-wasi.mjs)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/wasm32-wasi/pkgconfig)
