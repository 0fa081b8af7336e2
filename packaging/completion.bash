# shellcheck shell=bash
# Bash completion for Starclaw. The options and their choices come from the program itself.

_shooter() {
	local program=$1 word=$2 option=$3 line
	line=$("$program" --help | grep -e "^  $option [A-Z]")
	case $line in
	*" DIR "*) mapfile -t COMPREPLY < <(compgen -d -- "$word") ;;
	*" OUT"* | *" FILE "*) mapfile -t COMPREPLY < <(compgen -f -- "$word") ;;
	*" LEVEL "* | *" MODE "* | *" WHO "* | *" WHICH "*)
		# It refuses a wrong choice with: takes a, b or c, not "?"
		line=$("$program" "$option" '?' 2>&1 | sed 's/.* takes //; s/, not .*//; s/,\| or\b//g')
		mapfile -t COMPREPLY < <(compgen -W "$line" -- "$word")
		;;
	?*) COMPREPLY=() ;;
	*)
		if [[ $word == -* ]]; then
			mapfile -t COMPREPLY < <(compgen -W "$("$program" --help | grep -o '^  --[a-z-]*')" -- "$word")
		else
			mapfile -t COMPREPLY < <(compgen -o plusdirs -f -X '!*.json' -- "$word"; compgen -f -X '!*.xml' -- "$word"
				compgen -f -X '!*.zip' -- "$word"; compgen -f -X '!*.replay' -- "$word")
		fi
		;;
	esac
}

complete -o filenames -F _shooter shooter starclaw
