# shellcheck shell=sh
# The game is the same as the native one, to the last bit, and each verifies the other's replays.
# shellcheck source=tests/windows/support/common.sh
. "$ROOT/tests/windows/support/common.sh"

for replay in "$ROOT"/tests/fixtures/replays/*/*.replay; do
	"$NATIVE" --headless --replay "$replay" >>wanted
	wine "$GAME/shooter.exe" --headless --replay "$(spelt "$replay")" >>found
done
diff wanted found

compare() {
	"$NATIVE" --headless --record native.replay "$@" >wanted
	shooter --headless --record windows.replay "$@" | diff wanted -
	"$NATIVE" --headless --replay windows.replay | diff wanted -
	shooter --headless --replay native.replay | diff wanted -
}
compare --pilot fire --invincible --difficulty insane --seed 7 --ticks 120000
compare --pilot auto --wave 39 --seed 3 --ticks 3000 --players 2
compare fireworks --pilot expert --ticks 3000
