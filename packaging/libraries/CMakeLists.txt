# The libraries that a port links: static, and with only the parts that the game uses. scripts/libraries runs this.
cmake_minimum_required(VERSION 3.24)
project(libraries LANGUAGES NONE)
include(rules.cmake)
# This may set NAME_OPTIONS for any library below, and add libraries of its own.
include(../${PORT}/libraries.cmake)

set(OFF_IN_SDL SHARED TEST HAPTIC POWER SENSOR LOCALE VULKAN OFFSCREEN DISKAUDIO LIBSAMPLERATE)
list(TRANSFORM OFF_IN_SDL REPLACE .+ -DSDL_\\0=OFF)
cmake_library(libsdl2 LICENCE LICENSE.txt OPTIONS ${OFF_IN_SDL})

# Debian leaves out files that zlib's CMakeLists.txt needs.
configured_library(zlib LICENCE LICENSE OPTIONS --static)
cmake_library(libpng1.6 LICENCE LICENSE NEEDS zlib
	OPTIONS -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF -DPNG_HARDWARE_OPTIMIZATIONS=OFF)

cmake_library(freetype LICENCE docs/FTL.TXT FLAGS -Os NEEDS libpng1.6
	OPTIONS -DFT_REQUIRE_PNG=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON)
cmake_library(harfbuzz LICENCE COPYING NEEDS freetype FLAGS "-Os -DHB_LEAN -DHB_NO_AAT"
	OPTIONS -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF)
cmake_library(libsdl2-ttf LICENCE LICENSE.txt NEEDS libsdl2 freetype harfbuzz FLAGS -Os
	OPTIONS -DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF -DSDL2TTF_HARFBUZZ=ON)
describe(SDL2_ttf 2.20 "sdl2 harfbuzz freetype2")

# SDL_mixer has its own decoders for Vorbis, FLAC and MP3, but not for Opus.
set(LEAN --host=${HOST} --disable-shared --disable-doc --disable-maintainer-mode --disable-dependency-tracking)
cmake_library(libogg LICENCE COPYING OPTIONS -DINSTALL_DOCS=OFF -DBUILD_TESTING=OFF)
configured_library(opus LICENCE COPYING FLAGS -Os
	OPTIONS ${LEAN} --disable-extra-programs --disable-intrinsics --disable-rtcd --disable-stack-protector --disable-hardening)
configured_library(opusfile LICENCE COPYING NEEDS libogg opus OPTIONS ${LEAN} --disable-http --disable-examples)
set(OFF_IN_MIXER SAMPLES VENDORED DEPS_SHARED CMD MOD MIDI FLAC_LIBFLAC OPUS_SHARED)
list(TRANSFORM OFF_IN_MIXER REPLACE .+ -DSDL2MIXER_\\0=OFF)
cmake_library(libsdl2-mixer LICENCE LICENSE.txt NEEDS libsdl2 opusfile FLAGS -I${PREFIX}/include/opus OPTIONS ${OFF_IN_MIXER})
describe(SDL2_mixer 2.6 "sdl2 opusfile")

cmake_library(libjpeg-turbo LICENCE LICENSE.md README.ijg FLAGS -Os
	OPTIONS -DCMAKE_INSTALL_LIBDIR=${PREFIX}/lib -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF -DWITH_ARITH_ENC=OFF)
set(OFF_IN_ZIP ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA
	BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC)
list(TRANSFORM OFF_IN_ZIP REPLACE .+ -D\\0=OFF)
cmake_library(libzip LICENCE LICENSE NEEDS zlib FLAGS -Os OPTIONS ${OFF_IN_ZIP})
# Debian's patches need XML_DTD to be 1, which the option doesn't make it.
cmake_library(expat LICENCE expat/COPYING FOLDER expat FLAGS "-Os -DXML_DTD=1"
	OPTIONS -DEXPAT_DTD=OFF -DEXPAT_BUILD_TOOLS=OFF -DEXPAT_BUILD_EXAMPLES=OFF -DEXPAT_BUILD_TESTS=OFF -DEXPAT_BUILD_DOCS=OFF)
cmake_library(cjson LICENCE LICENSE OPTIONS -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF)
cmake_library(utf8proc LICENCE LICENSE.md)
meson_library(pixman LICENCE COPYING OPTIONS -Dtests=disabled -Dgtk=disabled -Dlibpng=disabled -Dopenmp=disabled)
configured_library(fribidi LICENCE COPYING OPTIONS ${LEAN} --disable-debug --disable-deprecated)
