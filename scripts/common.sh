# shellcheck shell=sh
# Shared by the scripts: installing packages, building, and running tests.

GAME_PACKAGES="gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev
	libcjson-dev libexpat1-dev libfontconfig-dev libfribidi-dev libharfbuzz-dev libjpeg-dev libpng-dev libpixman-1-dev
	libutf8proc-dev libzip-dev zlib1g-dev fonts-dejavu-core fonts-noto-cjk fonts-noto-core fonts-noto-color-emoji"
# shellcheck disable=SC2034 # the test scripts use it
TEST_PACKAGES="libcmocka-dev libsdl2-image-dev xvfb xdotool weston x11-utils x11-xkb-utils libgl1 libgl1-mesa-dri locales
	ninja-build g++ libbulletml-dev rrootage-data noiz2sa-data"
JOBS=$(getconf _NPROCESSORS_ONLN)
SOURCE=

# Installs the game's packages and any others named. Only standard error is written to.
install_packages() {
	# shellcheck disable=SC2086 # one word a package
	set -- $GAME_PACKAGES "$@"
	if ! command -v apt-get >/dev/null; then
		[ -d "$ROOT/build" ] || echo "Install your system's equivalents of these Debian packages: $*" >&2
		return
	fi
	for package; do
		shift
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || set -- "$@" "$package"
	done
	[ $# -gt 0 ] || return 0
	echo "Installing: $*" >&2
	sudo=$([ "$(id -u)" -eq 0 ] || echo sudo)
	$sudo apt-get update -qq >&2
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Runs a command, and shows its standard output only if it fails, less the lines that count progress.
quietly() {
	output=$("$@") && return
	printf '%s\n' "$output" | grep -Ev '^\[ *[0-9]+(%|/[0-9]+)\] ' >&2 || true
	echo "Failed: $*" >&2
	return 1
}

# build NAME [CMAKE OPTION]...: builds the game, or the folder SOURCE, in build/NAME, showing only warnings and errors.
build() {
	folder=$ROOT/build/$1
	shift
	[ -d "$folder" ] || echo "Building in $folder" >&2
	quietly cmake -S "${SOURCE:-$ROOT}" -B "$folder" "$@"
	quietly cmake --build "$folder" --parallel "$JOBS"
}

# build_strictly NAME [CMAKE OPTION]...: a build in which warnings are errors. A new one uses Ninja, which is faster.
build_strictly() (
	export CMAKE_GENERATOR=Ninja
	build "$@" -DSTARCLAW_WERROR=ON
)

# The optimised build, with its tests, that both test scripts use.
build_with_gcc() {
	build_strictly gcc -DSTARCLAW_TESTS=ON -DCMAKE_C_COMPILER=gcc
}

# run_tests NAME [CTEST OPTION]...: runs the tests of build/NAME. Those with a window mostly wait, so one more runs than
# there are cores.
run_tests() (
	cd "$ROOT/build/$1" && shift && ctest --output-on-failure --no-tests=error --parallel $((JOBS + 1)) "$@"
)

# c_files PATTERN: lists the project's files that match.
c_files() {
	find src tests bench packaging -name CMakeFiles -prune -o -name "$1" -print
}

# choose_port ARGUMENT...: sets PORT from a script's first argument, and LIBRARIES to where that port's are installed.
choose_port() {
	case ${1-} in
	web | windows) PORT=$1 ;;
	*)
		echo "usage: $0 web|windows" >&2
		exit 2
		;;
	esac
	LIBRARIES=$ROOT/build/libraries-$PORT/prefix
}

# build_port [CMAKE OPTION]...: builds the game for PORT, in build/PORT.
build_port() (
	export PKG_CONFIG_LIBDIR="$LIBRARIES/lib/pkgconfig" PKG_CONFIG_PATH=
	build "$PORT" -G Ninja --toolchain "$ROOT/packaging/$PORT/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$LIBRARIES" \
		-DPKG_CONFIG_ARGN=--static -DSTARCLAW_WERROR=ON "$@"
)
