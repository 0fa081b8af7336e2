# shellcheck shell=sh
# Windows' part of scripts/test-ports, all under wine: the test programs, and beside them the zip as a player uses it.
# NATIVE may name a build for this system to compare with.
install_packages wine wine64 unzip xvfb xdotool
if [ -z "${NATIVE-}" ]; then
	quietly cmake -S "$ROOT" -B "$ROOT/build/gcc" -DSTARCLAW_WERROR=ON -DCMAKE_C_COMPILER=gcc
	quietly cmake --build "$ROOT/build/gcc" --parallel "$JOBS" --target shooter
fi
NATIVE=$(realpath "${NATIVE:-$ROOT/build/gcc/shooter}")

WORK=$(mktemp -d)
export ROOT NATIVE WORK WINEPREFIX="$ROOT/build/wine" WINEDEBUG=-all LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
# Wine would offer to download .NET and a browser, and add the game to this desktop's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkfifo "$WORK/display"
Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$WORK/display" 2>/dev/null &
servers=$!
trap 'kill $servers; rm -rf "$WORK"' EXIT
trap 'exit 1' INT TERM
DISPLAY=:$(head -n 1 "$WORK/display")
export DISPLAY

mkdir -p "$WINEPREFIX"
wineserver --foreground --persistent &
servers="$! $servers"
wineboot >/dev/null 2>&1 &
booting=$!
quietly cmake --build "$ROOT/build/windows" --parallel "$JOBS" --target test_programs
wait $booting
rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/starclaw
unzip -q "$ROOT/build/package/starclaw-windows.zip" -d "$WORK/Zoë's ゲーム"
run_tests windows --timeout 200 "$@"
