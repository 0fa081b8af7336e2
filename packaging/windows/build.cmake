# Windows' part of the build: shooter.exe with its resources, shooter.com, and what `cmake --install` puts in the zip.
# MinGW's printf takes C99's formats, but the compiler must be told to check them so.
target_compile_definitions(base PUBLIC __printf__=__gnu_printf__)
# MinGW's isnan and isfinite set this warning off on every double.
target_compile_options(base PUBLIC -Wno-float-conversion)
target_compile_definitions(base PUBLIC UTF8PROC_STATIC CJSON_HIDE_SYMBOLS FRIBIDI_LIB_STATIC ZIP_STATIC)
# The stack is as large as on Linux.
target_link_options(base PUBLIC -static -Wl,--gc-sections,--stack,0x800000)
set_target_properties(shooter PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(shooter PRIVATE -Wl,--wrap=main)
target_link_libraries(platform PRIVATE dwrite)
# HarfBuzz is C++, and locks with POSIX threads.
target_link_libraries(PkgConfig::HARFBUZZ INTERFACE stdc++ winpthread)
# Opus checks its copies with this.
target_link_libraries(PkgConfig::SDL_MIXER INTERFACE ssp)

set(icon ${PROJECT_SOURCE_DIR}/gfx/ui/icon.png)
add_custom_command(OUTPUT shooter.ico DEPENDS ${icon}
	COMMAND /usr/bin/python3 -c "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).save('shooter.ico')" ${icon} VERBATIM)
enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/shooter.rc.in shooter.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/shooter.rc PROPERTIES
	OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/shooter.ico;${CMAKE_CURRENT_LIST_DIR}/shooter.manifest")
target_sources(shooter PRIVATE ${PROJECT_BINARY_DIR}/shooter.rc)

add_executable(launcher ${CMAKE_CURRENT_LIST_DIR}/launcher.c)
set_target_properties(launcher PROPERTIES OUTPUT_NAME shooter SUFFIX .com)

install(TARGETS shooter launcher RUNTIME DESTINATION .)
install(DIRECTORY data docs fonts gfx mods music sound DESTINATION .)
install(FILES README.md CHANGELOG.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ${CMAKE_FIND_ROOT_PATH}/licences DESTINATION . PATTERN cmocka EXCLUDE)
install(FILES /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf
	DESTINATION fonts)
foreach(package fonts-dejavu-core mingw-w64-common gcc-mingw-w64-base)
	install(FILES /usr/share/doc/${package}/copyright DESTINATION licences/${package})
endforeach()

enable_testing()
add_subdirectory(tests/windows EXCLUDE_FROM_ALL)
