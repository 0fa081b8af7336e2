# shellcheck shell=sh
# Makes build/package/starclaw-windows.zip. scripts/package runs this.
install_packages python3-pil zip
build_port
staged=$ROOT/build/windows/staged
rm -rf "$staged" "$ROOT/build/package/starclaw-windows.zip"
mkdir -p "$ROOT/build/package"
quietly cmake --install "$ROOT/build/windows" --strip --prefix "$staged/starclaw"
# Pictures and sounds are compressed already.
(cd "$staged" && zip -qrX -n .png:.ogg:.gif "$ROOT/build/package/starclaw-windows.zip" starclaw)
echo "Made build/package/starclaw-windows.zip"
