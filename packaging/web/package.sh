# shellcheck shell=sh
# The web's part of scripts/package: a static site in build/package/web/.
install_packages python3-pil
build_port
/usr/bin/python3 -B "$ROOT/packaging/web/make_site.py" "$ROOT/build/web" "$LIBRARIES/licences" "$ROOT/build/package/web"
echo "Made $ROOT/build/package/web"
