#!/usr/bin/env bash
# Takes the pictures in data/screenshots; run it as `build-aux/dev screenshots`.
set -euo pipefail

parlor=$1
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=$scratch
export GSETTINGS_BACKEND=keyfile GTK_A11Y=none GSK_DEBUG=full-redraw LANGUAGE=en

mkdir -p "$scratch"/{parlor/current,gtk-4.0}
printf '[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n' \
  >"$scratch/gtk-4.0/settings.ini"

# seat GAME LINES: the game goes on from so many lines of its test record.
seat() { head -n "$2" "tests/fixtures/v1/$1.parlor" >"$scratch/parlor/current/$1.parlor"; }
seat craps 43
seat forty-two 34
seat qwixx 72
seat skirmish 24
seat rock-paper-scissors 53
head -n 18 tests/fixtures/v3/quest.parlor >"$scratch/parlor/current/quest.parlor"
echo '{"parlor-people":1,"was_asked":true}' >"$scratch/parlor/people.json"

mkdir -p "$scratch/glib-2.0/settings"
printf '[io/github/parlor_games/Parlor]\ncraps-guide=false\nqwixx-guide=false\n' >"$scratch/glib-2.0/settings/keyfile"

openbox 2>/dev/null &
sleep 1
"$parlor" &
window=$(xdotool search --sync --onlyvisible --name '^Parlor$')
xdotool mousemove 0 0

# Without a compositor, GTK draws a plain border around the window.
shoot() {
  sleep 2
  import -window "$window" png:- | convert - -shave 5x5 +repage -strip "PNG24:data/screenshots/$1.png"
}

shoot home
for page in craps craps-lab forty-two qwixx skirmish quest rock-paper-scissors; do
  "$parlor" --game "$page"
  shoot "$page"
done
