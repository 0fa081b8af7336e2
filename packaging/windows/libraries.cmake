# Windows' options for packaging/libraries/CMakeLists.txt.
