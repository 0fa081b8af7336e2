add_executable(plain plain.c)
# The baseline is built the way such programs usually are, with none of the game's flags.
set_target_properties(plain PROPERTIES COMPILE_OPTIONS -O2 C_EXTENSIONS ON)
target_link_libraries(plain PRIVATE PkgConfig::SDL PkgConfig::CJSON m)

add_executable(seek seek.c)
target_link_libraries(seek PRIVATE session)

add_executable(play play.c)
target_compile_definitions(play PRIVATE _DEFAULT_SOURCE)
target_link_libraries(play PRIVATE screens)

add_executable(empty empty.c)
target_link_libraries(empty PRIVATE PkgConfig::SDL)

add_library(firstframe MODULE firstframe.c)
target_include_directories(firstframe PRIVATE ${SDL_INCLUDE_DIRS})
