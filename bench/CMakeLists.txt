add_executable(plain plain.c)
# The baseline is built the way such programs usually are, with none of the game's flags.
set_target_properties(plain PROPERTIES COMPILE_OPTIONS -O2 C_EXTENSIONS ON)
target_link_libraries(plain PRIVATE PkgConfig::SDL PkgConfig::CJSON m)

add_executable(seek seek.c)
target_link_libraries(seek PRIVATE session)
