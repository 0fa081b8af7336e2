# shellcheck shell=sh
# What the web's tests and its benchmark need: chromium, the npm packages of tests/web/, and the native game.
install_packages chromium
command -v npm >/dev/null || install_packages npm
quietly npm ci --prefix "$ROOT/tests/web" --prefer-offline --no-audit --no-fund
if [ -z "${NATIVE-}" ]; then
	quietly cmake -S "$ROOT" -B "$ROOT/build/gcc" -DCMAKE_C_COMPILER=gcc
	quietly cmake --build "$ROOT/build/gcc" --parallel "$JOBS" --target shooter
fi
