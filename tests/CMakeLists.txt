add_library(support STATIC)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
target_sources(support PRIVATE ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC session PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC _DEFAULT_SOURCE PROJECT_ROOT="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
	SHOOTER="$<TARGET_FILE:shooter>")

# One program for each file of a folder, linked with what that folder tests.
function(suite folder)
	file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
	foreach(source ${sources})
		get_filename_component(name ${source} NAME_WE)
		add_executable(${folder}_${name} ${source})
		target_link_libraries(${folder}_${name} PRIVATE support ${ARGN})
		add_test(NAME ${folder}_${name} COMMAND ${folder}_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
		if(folder STREQUAL "window")
			# Xlib and Mesa keep memory to the end.
			set_tests_properties(${folder}_${name} PROPERTIES ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
		endif()
	endforeach()
endfunction()

suite(rules)
target_link_libraries(rules_curvedlasers PRIVATE analysis)
suite(data)
suite(cli analysis)
suite(editor editor)
suite(profile)
suite(session)
suite(bulletml)
target_compile_definitions(bulletml_reference PRIVATE REFERENCE="$<TARGET_FILE:reference>")
add_dependencies(bulletml_reference reference)
include(purity.cmake)

file(GLOB driver_sources CONFIGURE_DEPENDS driver/*.c)
add_library(driver STATIC ${driver_sources})
pkg_check_modules(SDL_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)
target_link_libraries(driver PUBLIC support screens PkgConfig::SDL PkgConfig::SDL_IMAGE)
suite(screens driver)
suite(window driver)

# Sends the game's calls of these functions to the test's __wrap_NAME, which can reach the real one as __real_NAME.
function(wrap test)
	foreach(name ${ARGN})
		target_link_libraries(${test} PRIVATE -Wl,--wrap=${name})
	endforeach()
endfunction()

wrap(screens_monkey imagesDefine)
wrap(screens_refresh SDL_GetDesktopDisplayMode clockSeconds clockSleepUntil)
wrap(screens_typing SDL_SetTextInputRect)
wrap(window_desktop fileExists SDL_GetWindowDisplayIndex SDL_SetWindowPosition)

# Left to scripts/test-slow.
set_tests_properties(cli_balance cli_missionbalance cli_scorebalance PROPERTIES LABELS slow)
# The longest start first, so that none is left running alone at the end.
set_tests_properties(window_keys window_renderers screens_monkey screens_look cli_tools PROPERTIES COST 100)

# Always compiled, so that they keep up with the code; only scripts/fuzz links them.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_targets OBJECT ${fuzz_sources})
target_link_libraries(fuzz_targets PUBLIC support editor)
if(STARCLAW_FUZZ)
	add_executable(fuzzer)
	target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
	wrap(fuzzer fsync)
	target_compile_definitions(base PRIVATE ARENA_CHUNK_SIZE=0)
endif()
