# Compiles with emscripten's clang and flags, but not through emcc, which takes longer to start than most files to compile.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(HOST wasm32-unknown-none)
set(EMSCRIPTEN ON CACHE BOOL "")
set(UNIX ON CACHE BOOL "")

# The environment hands the answers on to each of CMake's checks.
if(NOT DEFINED ENV{WEB_CFLAGS})
	execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
	set(ENV{WEB_CFLAGS} ${answer})
	execute_process(COMMAND emcc -v ERROR_VARIABLE answer)
	string(REGEX MATCH "clang version ([0-9]+)" answer ${answer})
	set(ENV{WEB_LLVM} ${CMAKE_MATCH_1})
endif()
set(CMAKE_C_COMPILER clang-$ENV{WEB_LLVM})
set(CMAKE_CXX_COMPILER clang++-$ENV{WEB_LLVM})
set(CMAKE_AR llvm-ar-$ENV{WEB_LLVM} CACHE STRING "")
set(CMAKE_RANLIB llvm-ranlib-$ENV{WEB_LLVM} CACHE STRING "")
set(CMAKE_C_FLAGS_INIT "$ENV{WEB_CFLAGS} -msimd128")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})

# Only emcc can link a program that runs. The tools that some libraries insist on building are left empty.
set(TOOL_LINK_FLAGS "-nostdlib -Wl,--no-entry")
set(CMAKE_EXE_LINKER_FLAGS_INIT ${TOOL_LINK_FLAGS})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
