cmake_minimum_required(VERSION 3.16)
project(starclaw VERSION 0.4.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
	set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
option(STARCLAW_TESTS "Build the tests and the benchmark" OFF)
option(STARCLAW_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-add would make a replay differ from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math
	-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wno-missing-field-initializers $<$<BOOL:${STARCLAW_WERROR}>:-Werror>)
include_directories(src)

find_package(PkgConfig REQUIRED)

# Makes the target PkgConfig::NAME, or notes what to install.
macro(library name module package)
	pkg_check_modules(${name} QUIET IMPORTED_TARGET ${module})
	if(NOT ${name}_FOUND)
		string(APPEND missing "\n  ${module} (on Debian and Ubuntu, install ${package})")
	endif()
endmacro()

# The versions are those of Ubuntu 22.04. tests/cli/setup.c checks that nothing newer is called.
library(SDL sdl2>=2.0.20 libsdl2-dev)
library(SDL_IMAGE SDL2_image>=2.0.5 libsdl2-image-dev)
library(SDL_MIXER SDL2_mixer>=2.0.4 libsdl2-mixer-dev)
library(SDL_TTF SDL2_ttf>=2.0.18 libsdl2-ttf-dev)
library(CJSON libcjson>=1.7.15 libcjson-dev)
library(EXPAT expat libexpat1-dev)
library(FONTCONFIG fontconfig libfontconfig-dev)
library(FRIBIDI fribidi libfribidi-dev)
library(HARFBUZZ harfbuzz libharfbuzz-dev)
library(PNG libpng libpng-dev)
library(JPEG libjpeg libjpeg-dev)
library(PIXMAN pixman-1 libpixman-1-dev)
library(UTF8PROC libutf8proc libutf8proc-dev)
library(ZLIB zlib zlib1g-dev)
if(STARCLAW_TESTS)
	library(CMOCKA cmocka libcmocka-dev)
endif()
if(missing)
	message(FATAL_ERROR "These libraries are missing or too old:${missing}")
endif()
target_link_libraries(PkgConfig::SDL INTERFACE PkgConfig::SDL_IMAGE PkgConfig::SDL_MIXER PkgConfig::SDL_TTF)

# One library for each folder of src/.
function(layer name)
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
	add_library(${name} STATIC ${sources})
	target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

layer(base PkgConfig::UTF8PROC m)
layer(platform base)
layer(content platform PkgConfig::CJSON PkgConfig::EXPAT)
layer(game content)
layer(pilot game)
layer(profile game PkgConfig::ZLIB)
layer(session pilot profile)
layer(view profile)
layer(app session view)
layer(screens app)
layer(analysis pilot)
layer(cli screens analysis)

target_link_libraries(platform PRIVATE PkgConfig::SDL PkgConfig::PNG PkgConfig::JPEG PkgConfig::PIXMAN PkgConfig::FONTCONFIG PkgConfig::FRIBIDI PkgConfig::HARFBUZZ)
target_compile_definitions(platform PRIVATE _DEFAULT_SOURCE STARCLAW_HOME="${PROJECT_SOURCE_DIR}")
target_compile_definitions(cli PRIVATE STARCLAW_VERSION="${PROJECT_VERSION}")

add_executable(shooter src/main.c)
target_link_libraries(shooter PRIVATE cli)

include(packaging/install.cmake)

if(STARCLAW_TESTS)
	enable_testing()
	add_subdirectory(tests)
	add_subdirectory(bench)
endif()
