# shellcheck shell=sh
# Shared by the tests of the zip. Each works in an empty folder whose name no one code page can hold.
set -eu
GAME="$WORK/Zoë's ゲーム/starclaw"
mkdir "$WORK/Лео 猫 $$"
cd "$WORK/Лео 猫 $$" || exit

fail() {
	echo "Failed: $*" >&2
	exit 1
}

# same WHAT FOUND WANTED
same() {
	[ "$2" = "$3" ] || fail "$1 is \"$2\", not \"$3\""
}

# holds FILE TEXT
holds() {
	grep -aqF -- "$2" "$1" || fail "no \"$2\" in $1: $(head -c 900 "$1")"
}

# await COMMAND...: tries it until it succeeds.
await() {
	deadline=$(($(date +%s) + 40))
	until "$@" >/dev/null 2>&1; do
		[ "$(date +%s)" -lt $deadline ] || fail "gave up waiting for: $*"
		sleep 0.1
	done
}

# As when it is typed in a terminal.
shooter() {
	wine "$GAME/shooter.com" "$@"
}

# ends_with STATUS COMMAND...
ends_with() {
	wanted=$1 status=0
	shift
	"$@" || status=$?
	same "the status of $*" $status "$wanted"
}

# A path of this system, as Windows spells it.
spelt() {
	printf 'Z:%s' "$(realpath -m "$1")" | tr / '\134'
}
