# shellcheck shell=sh
# Makes the .deb from the tests' own build, and checks that lintian has nothing to say and that it plays once unpacked.
# shellcheck disable=SC2086 # one word a package
install_packages $TEST_PACKAGES dpkg-dev file lintian
build_with_gcc
out=$ROOT/build/package/deb
rm -rf "$out"
quietly cpack --config "$ROOT/build/gcc/CPackConfig.cmake" -B "$out"
lintian --allow-root --display-info --display-experimental --pedantic \
	--fail-on error,warning,info,pedantic,experimental "$out"/*.deb

# Without one of its own pictures it must fail, or it would be using the checkout's.
dpkg-deb --extract "$out"/*.deb "$out/unpacked"
game=$out/unpacked/usr/games/starclaw
quietly "$game" --headless --ticks 60
rm "$out/unpacked/usr/share/starclaw/gfx/ui/pip.png"
if "$game" --headless --ticks 1 >/dev/null 2>&1; then
	echo "The installed game doesn't use its own files." >&2
	exit 1
fi
rm -rf "$out/unpacked" "$out/_CPack_Packages"
echo "Passed:" "$out"/*.deb
