# shellcheck shell=sh
# The game in a window, started as Explorer starts it and worked by real key presses.
# shellcheck source=tests/windows/support/common.sh
. "$ROOT/tests/windows/support/common.sh"

double_click=$ROOT/build/windows/tests/windows/doubleclick.exe

# start COMMAND...: runs it in the background, and gives its window the keyboard.
start() {
	"$@" &
	game=$!
	trap 'kill $game 2>/dev/null || true' EXIT
	await focus
}

focus() {
	xdotool search --onlyvisible --name '^Starclaw$' windowfocus
}

# stored NAME: succeeds if the player's folder has files of that pattern, and lists them.
stored() {
	find "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/starclaw -name "$1" | grep .
}

# press KEYS COMMAND...: presses them until it succeeds.
press() {
	# The first window may only be a trial of OpenGL.
	focus || true
	xdotool keydown --delay 100 "$1" sleep 0.1 keyup "$1"
	shift
	sleep 0.3
	"$@"
}

traced() {
	grep "\"event\":\"$1\"" trace
}

moved_left() {
	traced shot | grep '"x":[12][0-9][0-9][.,]'
}

has_ended() {
	! kill -0 $game
}

close_window() {
	await press alt+F4 has_ended
	ends_with 0 wait $game
}

echo "From the title it is flown by keys, and its replay is stored in the application data and verifies natively."
start wine "$GAME/shooter.exe" --trace >trace
await press Return traced wave
xdotool keydown z keydown Left
await moved_left
xdotool keyup Left keyup z key x
await traced bomb
close_window
cp "$(stored '*.replay')" "私の.replay"
"$NATIVE" --headless --replay "私の.replay" --trace >trace
await moved_left

echo "A double click opens it, and so does dropping a replay or a mod on it."
for dropped in "" "$(spelt "私の.replay")" "$(spelt "$ROOT/mods/moths")"; do
	start wine "$double_click" "$(spelt "$GAME/shooter.exe")" ${dropped:+"$dropped"}
	close_window
done

echo "A mod's file reloads when it is saved."
wave() {
	echo "{ \"waves\": [{ \"groups\": [{ \"enemy\": \"$1\" }] }] }" >draft
	mv draft 波.json
}
wave scout
start wine "$GAME/shooter.exe" 波.json --trace --invincible >trace
await traced spawn
wave aceDart
await grep aceDart trace
close_window

echo "The editor saves a new mod."
start wine "$GAME/shooter.exe" --edit '新しい\mod.json'
await press ctrl+s test -s 新しい/mod.json
close_window
"$NATIVE" 新しい --check

echo "A failure is shown in a box, until it is dismissed."
cp "$GAME/shooter.exe" .
echo junk >junk.replay
box_is_shown() {
	xdotool search --onlyvisible --name '^Starclaw$' getwindowgeometry --shell | grep '^HEIGHT=.\{2,3\}$' | grep -v '=[3-9]..'
}
for words in "$(spelt shooter.exe)|" "$(spelt "$GAME/shooter.exe")|$(spelt junk.replay)"; do
	dropped=${words#*|}
	start wine "$double_click" "${words%|*}" ${dropped:+"$dropped"}
	await box_is_shown
	await press Return has_ended
	ends_with 1 wait $game
done
