# Links shooter.js and shooter.wasm. package.sh makes the site of them.
set(CMAKE_C_LINK_EXECUTABLE
	"${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_EXE_LINKER_FLAGS "")
set_target_properties(shooter PROPERTIES SUFFIX .js)
target_link_options(shooter PRIVATE -O2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
	-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
	# The tactics mode has a frame of half a megabyte.
	-sTOTAL_STACK=4MB
	-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/helpers.json)
# SDL's sound calls these without asking for them. They go by file, since a shell would take them for variables.
file(WRITE ${PROJECT_BINARY_DIR}/helpers.json [=[["$autoResumeAudioContext", "$dynCall"]]=])
