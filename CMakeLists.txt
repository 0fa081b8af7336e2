cmake_minimum_required(VERSION 3.16)
project(starclaw VERSION 0.2.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
	set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
option(STARCLAW_TESTS "Build the tests and the benchmark" OFF)
option(STARCLAW_WERROR "Treat warnings as errors" OFF)
set(STARCLAW_SYSTEM_FONTS "" CACHE PATH "The folder that holds DejaVuSans.ttf; searched for if empty")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-add would make a replay differ from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math
	-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wno-missing-field-initializers $<$<BOOL:${STARCLAW_WERROR}>:-Werror>)
include_directories(src)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image SDL2_mixer SDL2_ttf)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
find_path(DEJAVU_FOLDER DejaVuSans.ttf NO_DEFAULT_PATH
	PATHS ${STARCLAW_SYSTEM_FONTS} /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
	PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype)
if(NOT DEJAVU_FOLDER)
	message(FATAL_ERROR "Install the DejaVu Sans font, or set STARCLAW_SYSTEM_FONTS to its folder")
endif()

# One library for each folder of src/.
function(layer name)
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
	add_library(${name} STATIC ${sources})
	target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

layer(base PkgConfig::UTF8PROC m)
layer(platform base)
layer(content platform PkgConfig::CJSON)
layer(game content)
layer(pilot game)
layer(profile game PkgConfig::ZLIB)
layer(session pilot profile)
layer(view profile)
layer(screens session view)
layer(analysis pilot)
layer(cli screens analysis)

target_link_libraries(platform PRIVATE PkgConfig::SDL PkgConfig::PIXMAN)
target_compile_definitions(platform PRIVATE _DEFAULT_SOURCE STARCLAW_HOME="${PROJECT_SOURCE_DIR}" DEJAVU_FOLDER="${DEJAVU_FOLDER}")
target_compile_definitions(cli PRIVATE STARCLAW_VERSION="${PROJECT_VERSION}")

add_executable(shooter src/main.c)
target_link_libraries(shooter PRIVATE cli)

include(packaging/install.cmake)

if(STARCLAW_TESTS)
	enable_testing()
	add_subdirectory(tests)
	add_subdirectory(bench)
endif()
