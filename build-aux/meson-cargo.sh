#!/bin/sh
# Meson's way to Cargo: meson-cargo.sh CARGO SOURCE BUILD PROFILE
set -eu

# Cargo finds vendored crates through the configuration of the folder that it runs in.
cd "$2"
target=${CARGO_TARGET_DIR:-$3/target}
"$1" build --locked --profile "$4" --target-dir "$target"
if [ "$4" = dev ]; then folder=debug; else folder=$4; fi
cp "$target/$folder/parlor" "$3/parlor"
