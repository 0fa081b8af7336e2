# shellcheck shell=sh
# What is in the zip, and the game as a command: its arguments, its output and its exit status.
# shellcheck source=tests/windows/support/common.sh
. "$ROOT/tests/windows/support/common.sh"

in_console() {
	WINEPATH=$(spelt "$GAME") wine "$ROOT/build/windows/tests/windows/console.exe" "$1"
}

echo "It has no console, needs only Windows' own libraries, and has its icon, version and licences."
x86_64-w64-mingw32-objdump -p "$GAME/shooter.exe" >headers
holds headers '(Windows GUI)'
x86_64-w64-mingw32-objdump -p "$GAME/shooter.com" >>headers
own='advapi32|dwrite|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|shlwapi|user32|version|winmm'
same "what else it needs" "$(sed -n 's/.*DLL Name: //p' headers | grep -Eiv "^($own)\.dll")" ""
x86_64-w64-mingw32-windres -J coff -O rc "$GAME/shooter.exe" >resources
holds resources RT_ICON
holds resources "\"ProductVersion\", \"$("$NATIVE" --version | cut -d ' ' -f 2)\""
for library in "$ROOT"/build/libraries-windows/*/src; do
	name=$(basename "$(dirname "$library")")
	[ "$name" = cmocka ] || [ -n "$(ls "$GAME/licences/$name")" ] || fail "$name has no licence"
done

echo "A pipe and a redirect get the bytes that Linux gives."
"$NATIVE" --reference >wanted
shooter --reference | cmp - wanted
wine "$GAME/shooter.exe" --reference >found
cmp found wanted
ends_with 2 shooter --zoë猫🐈 2>errors
same "the message" "$(cat errors)" "shooter: unknown option --zoë猫🐈; try --help"

echo "A console shows any script, and cmd waits for the status."
in_console 'shooter --zoëЛео & echo status !errorlevel! & shooter --version'
holds screen "$("$NATIVE" --version)"
holds screen 'unknown option --zoëЛео'
holds screen 'status 2'

echo "Paths may be in any script, with either slash."
cp -R "$ROOT/mods/moths" "蛾 mod"
shooter "$(spelt "蛾 mod")\\" --pack '.\蛾.zip'
shooter 蛾.zip --headless --ticks 60 --record "$(spelt Zoë.replay)" --screenshot 絵.png >line
same "the replay's end" "$("$NATIVE" Zoë.replay --headless)" "$(cat line)"
holds 絵.png PNG
echo '{ "waves": 7 }' >壊れた.json
ends_with 1 shooter 壊れた.json --check 2>errors
holds errors '壊れた.json:1:'

echo "Ctrl-C ends a run with its replay written, and so does a closed pipe."
in_console 'shooter --headless --invincible --trace --ticks 2000000 --record stopped.replay >trace' &
await test -s trace
touch press-ctrl-c
wait $!
await test -s stopped.replay
shooter --headless --invincible --trace --ticks 2000000 --record piped.replay | head -n 1 >/dev/null
for replay in stopped.replay piped.replay; do
	"$NATIVE" $replay --headless >line
	! grep -q '"ticks":2000000' line || fail "$replay wasn't stopped"
done
