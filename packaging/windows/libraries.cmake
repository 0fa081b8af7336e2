# Windows' options for packaging/libraries/CMakeLists.txt.

# The GPU renderer is OpenGL, as on Linux. MinGW lacks the headers of Windows.Gaming.Input.
set(libsdl2_OPTIONS -DSDL_RENDER_D3D=OFF -DSDL_OPENGLES=OFF -DSDL_VIRTUAL_JOYSTICK=OFF -DSDL2_DISABLE_SDL2MAIN=ON
	-DHAVE_WINDOWS_GAMING_INPUT_H=OFF)
cmake_library(cmocka LICENCE COPYING OPTIONS -DWITH_STATIC_LIB=ON -DWITH_EXAMPLES=OFF)
