# Links the rules by themselves for cli/purity.c. The linker keeps only what they can reach in base/ and content/, and
# whatever else they call is left undefined, for nm to list.

set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE called CONFIGURE_DEPENDS ${src}/base/*.c ${src}/content/*.c)
file(GLOB_RECURSE ticked CONFIGURE_DEPENDS ${src}/game/*.c)
file(GLOB_RECURSE pilots CONFIGURE_DEPENDS ${src}/pilot/*.c)

# These two run between ticks, and may allocate.
set(between_ticks ${src}/game/create.c ${src}/game/snapshot.c)
list(REMOVE_ITEM ticked ${between_ticks})

# The maths and the maps' physics are held to the rules in full, even where no tick calls them yet.
set(maths ${called})
list(FILTER maths INCLUDE REGEX "/(vec|shape|cover|random|search|terrain|runner|navigation)\\.c$")
# Leaving out the allocators and the draw list makes a call to them show by its own name.
list(REMOVE_ITEM called ${maths} ${src}/base/memory.c ${src}/base/drawlist.c)

# Unoptimised, so that every call and variable in the source is there whatever the build's own flags.
function(inspected name)
	add_library(${name} OBJECT ${ARGN})
	target_compile_options(${name} PRIVATE -O0 -g1 -fPIC -fno-builtin -fno-sanitize=all -fno-lto -ffunction-sections -fdata-sections)
	target_include_directories(${name} PRIVATE ${CJSON_INCLUDE_DIRS} ${UTF8PROC_INCLUDE_DIRS})
	set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

inspected(purity_ticked ${ticked} ${maths})
inspected(purity_between ${between_ticks} ${pilots})
inspected(purity_called ${called})
# The linker keeps everything that is visible, but what is hidden only if it is reached.
set_target_properties(purity_called PROPERTIES C_VISIBILITY_PRESET hidden)

function(module name)
	add_library(${name} MODULE)
	target_link_libraries(${name} PRIVATE ${ARGN})
	# With the relocations, nm can give the line of each call.
	target_link_options(${name} PRIVATE -nostdlib -fno-sanitize=all -Wl,--gc-sections,--emit-relocs)
	add_dependencies(cli_purity ${name})
endfunction()

module(purity_tick purity_ticked purity_called)
module(purity_run purity_ticked purity_between purity_called)
target_compile_definitions(cli_purity PRIVATE TICK_MODULE="$<TARGET_FILE:purity_tick>" RUN_MODULE="$<TARGET_FILE:purity_run>")
