# `cmake --install`, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)
set(game_folder ${CMAKE_INSTALL_DATADIR}/starclaw)
set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

# The program finds its files from its own place, so the prefix can be chosen at install time, or moved.
file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/starclaw)
target_compile_definitions(platform PRIVATE STARCLAW_INSTALLED="${from_program}")

# The layers that read strangers' files check their buffers, and the table of library calls is read-only from the start.
foreach(layer platform content profile editor)
	target_compile_options(${layer} PRIVATE "$<$<CONFIG:Release>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
endforeach()
target_link_options(shooter PRIVATE -Wl,-z,relro,-z,now)

install(TARGETS shooter RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(DIRECTORY data fonts gfx music sound DESTINATION ${game_folder})
install(DIRECTORY mods DESTINATION ${game_folder} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES gfx/ui/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps RENAME starclaw.png)
install(FILES packaging/starclaw.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/game.starclaw.Starclaw.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/shooter.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/completion.bash DESTINATION ${completions} RENAME shooter)

# Someone who has installed starclaw will type that.
function(install_alias target folder name)
	file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/CMakeFiles/aliases/${folder})
	file(CREATE_LINK ${target} ${PROJECT_BINARY_DIR}/CMakeFiles/aliases/${folder}/${name} SYMBOLIC)
	install(FILES ${PROJECT_BINARY_DIR}/CMakeFiles/aliases/${folder}/${name} DESTINATION ${folder})
endfunction()
install_alias(shooter ${CMAKE_INSTALL_BINDIR} starclaw)
install_alias(shooter.6 ${CMAKE_INSTALL_MANDIR}/man6 starclaw.6)
install_alias(shooter ${completions} starclaw)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
# A maintainer must have an address. The project has none, and .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Starclaw contributors <contributors@starclaw.invalid>")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/deb/arrange.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "vertical shoot 'em up, made to be modded")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Three cats fly through 40 waves and nine bosses, then a campaign of twelve
missions. Every wave and mission is JSON that reloads as you save it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-noto-core, fonts-noto-color-emoji")
include(CPack)
