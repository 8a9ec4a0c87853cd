#!/bin/sh
# vendor.sh [FOLDER]: puts the crates into a copy of the source, so that it builds offline.
# Without a folder, that is the tarball that `meson dist` is making.
set -eu

cd "${1:-$MESON_PROJECT_DIST_ROOT}"
mkdir -p .cargo
configuration=$(cargo vendor --locked)
echo "$configuration" >.cargo/config.toml
