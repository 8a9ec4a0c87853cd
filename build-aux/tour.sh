#!/usr/bin/env bash
# tour.sh VARIANT [PICTURES]: tours every page and dialog; run it through build-aux/dev.
set -euo pipefail

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
export PARLOR_TOUR=$1
[[ -z ${2:-} ]] || export PARLOR_TOUR_PICTURES=$2

if [[ -z $(fc-list Cantarell) ]]; then
  echo "The tour measures text in GNOME's font: please install Cantarell" >&2
  exit 1
fi

if [[ $1 == *language=pseudo* ]]; then
  build-aux/translations.sh pseudo "$scratch"
  export PARLOR_LOCALEDIR=$scratch
fi

# gettext translates nothing in the C locale, which is the only one that every machine has.
ln -s /usr/lib/locale/C.utf8 "$scratch/en_US.UTF-8"

if [[ $1 == *screen-reader* ]]; then
  # The private session bus serves as the accessibility bus too.
  export AT_SPI_BUS_ADDRESS=$DBUS_SESSION_BUS_ADDRESS
  "$(find /usr/libexec /usr/lib -maxdepth 2 -name at-spi2-registryd -print -quit)" >/dev/null &
  gdbus wait --session --timeout 30 org.a11y.atspi.Registry
fi

echo "tour: $1"
LOCPATH=$scratch XDG_CACHE_HOME=$scratch cargo test --quiet --locked --lib -- --ignored testing::tour
