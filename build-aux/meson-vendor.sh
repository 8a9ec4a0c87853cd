#!/bin/sh
# Puts the crates into the tarball that `meson dist` is making, so that it builds offline.
set -eu

cd "$MESON_PROJECT_DIST_ROOT"
mkdir -p .cargo
configuration=$(cargo vendor --locked)
echo "$configuration" >.cargo/config.toml
