add_executable(plain plain.c)
# The baseline is built the way such programs usually are, with none of the game's flags.
set_target_properties(plain PROPERTIES COMPILE_OPTIONS -O2 C_EXTENSIONS ON)
target_link_libraries(plain PRIVATE PkgConfig::SDL PkgConfig::CJSON m)

add_executable(seek seek.c)
target_link_libraries(seek PRIVATE session)

add_executable(play play.c)
target_compile_definitions(play PRIVATE _DEFAULT_SOURCE)
target_link_libraries(play PRIVATE screens)

add_executable(menus menus.c)
target_link_libraries(menus PRIVATE driver)

add_executable(empty empty.c)
target_link_libraries(empty PRIVATE PkgConfig::SDL)

add_library(firstframe MODULE firstframe.c)
target_include_directories(firstframe PRIVATE ${SDL_INCLUDE_DIRS})

# BulletML on its own library, which the tests and the benchmark compare the game with.
enable_language(CXX)
find_library(BULLETML_LIBRARY bulletml)
if(NOT BULLETML_LIBRARY)
	message(FATAL_ERROR "libbulletml is missing (on Debian and Ubuntu, install libbulletml-dev)")
endif()
add_executable(reference reference.cpp)
set_target_properties(reference PROPERTIES COMPILE_OPTIONS -O2 CXX_STANDARD 14)
target_link_libraries(reference PRIVATE ${BULLETML_LIBRARY})
