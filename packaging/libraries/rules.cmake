# How a library is fetched, built with its own build system, and installed in PREFIX. Each *_library function takes:
#   NAME                Debian's name for the source package
#   LICENCE FILE...     what a package must carry; these go to PREFIX/licences/NAME/
#   NEEDS NAME...       libraries to build first
#   FOLDER PATH         where the build system is, if not at the top
#   FLAGS TEXT          for the compiler
#   OPTIONS OPTION...   for the build system
include(ExternalProject)
set(PREFIX ${CMAKE_BINARY_DIR}/prefix)

macro(read_arguments)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;FLAGS" "LICENCE;NEEDS;OPTIONS")
	list(APPEND arg_OPTIONS ${${name}_OPTIONS})
	set(source ${SOURCES}/${name}/${arg_FOLDER})
	set(flags "-O2 -DNDEBUG -w -ffunction-sections -fdata-sections ${arg_FLAGS}")
	set(env ${CMAKE_COMMAND} -E env PKG_CONFIG_LIBDIR=${PREFIX}/lib/pkgconfig PKG_CONFIG_PATH=)
endmacro()

# Takes the commands of ExternalProject_Add.
function(add_steps)
	list(TRANSFORM arg_LICENCE PREPEND ${SOURCES}/${name}/)
	ExternalProject_Add(${name} PREFIX ${name} DEPENDS ${arg_NEEDS}
		DOWNLOAD_COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fetch ${SOURCES} ${name}
		${ARGN}
		COMMAND ${CMAKE_COMMAND} -E make_directory ${PREFIX}/licences/${name}
		COMMAND ${CMAKE_COMMAND} -E copy ${arg_LICENCE} ${PREFIX}/licences/${name})
endfunction()

function(cmake_library name)
	read_arguments()
	add_steps(
		CONFIGURE_COMMAND ${env} CFLAGS=${flags} CXXFLAGS=${flags} ${CMAKE_COMMAND} --fresh -G Ninja -S ${source}
			--toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_PREFIX_PATH=/ -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF
			-DCMAKE_FIND_ROOT_PATH=${PREFIX} -DCMAKE_INSTALL_PREFIX=${PREFIX} -DCMAKE_INSTALL_LIBDIR=lib ${arg_OPTIONS}
		BUILD_COMMAND ninja -j2
		INSTALL_COMMAND ninja install)
endfunction()

# For a script named configure.
function(configured_library name)
	read_arguments()
	add_steps(
		CONFIGURE_COMMAND ${env} CHOST=${HOST} "CC=${CMAKE_C_COMPILER} ${CMAKE_C_FLAGS_INIT} ${TOOL_LINK_FLAGS}"
			CFLAGS=${flags} AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB} ${source}/configure --prefix=${PREFIX} ${arg_OPTIONS}
		BUILD_COMMAND true
		INSTALL_COMMAND make -j2 install)
endfunction()

function(meson_library name)
	read_arguments()
	foreach(words CMAKE_C_FLAGS_INIT TOOL_LINK_FLAGS flags)
		string(REGEX REPLACE "[^ ]+" "'\\0'," ${words} "${${words}}")
	endforeach()
	string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
	file(CONFIGURE OUTPUT ${name}.ini CONTENT [[
[binaries]
c = ['@CMAKE_C_COMPILER@', @CMAKE_C_FLAGS_INIT@]
ar = '@CMAKE_AR@'
[built-in options]
c_args = [@flags@]
c_link_args = [@TOOL_LINK_FLAGS@]
[host_machine]
system = '@system@'
cpu_family = '@CMAKE_SYSTEM_PROCESSOR@'
cpu = '@CMAKE_SYSTEM_PROCESSOR@'
endian = 'little'
]])
	add_steps(
		CONFIGURE_COMMAND ${env} meson setup . ${source} --cross-file ${CMAKE_BINARY_DIR}/${name}.ini --prefix ${PREFIX}
			--libdir lib --buildtype plain --default-library static -Db_staticpic=false ${arg_OPTIONS}
		BUILD_COMMAND ninja -j2
		INSTALL_COMMAND ninja install)
endfunction()

# SDL's companions write no file for pkg-config when they are static.
function(describe module version requires)
	file(CONFIGURE OUTPUT ${PREFIX}/lib/pkgconfig/${module}.pc CONTENT [[
Name: @module@
Description: @module@
Version: @version@
Requires: @requires@
Libs: -L@PREFIX@/lib -l@module@
]])
endfunction()
