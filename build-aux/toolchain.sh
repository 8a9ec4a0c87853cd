# shellcheck shell=bash
# Finds or installs the libraries and tools that build-aux/dev needs. Nothing goes into the checkout.

dev_home=${PARLOR_DEV_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/parlor-dev}
prefix=$dev_home/toolchain
linters=$dev_home/linters
gtk_floor=4.18
adwaita_floor=1.7
rust_floor=1.92

say() { echo "dev: $*" >&2; }
fail() {
  say "$@"
  exit 1
}
have() { command -v "$1" >/dev/null; }
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]; }

as_root() {
  if ((EUID == 0)); then "$@"; else have sudo && sudo "$@"; fi
}

apt_refresh() {
  [[ -n ${apt_is_fresh:-} ]] || as_root apt-get update -qq >&2
  apt_is_fresh=1
}

apt_install() {
  have apt-get || return 1
  say "installing $*"
  apt_refresh
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Takes PROGRAM:DEBIAN-PACKAGE pairs.
need_programs() {
  local pair programs=() packages=()
  for pair; do
    have "${pair%:*}" || { programs+=("${pair%:*}") && packages+=("${pair#*:}"); }
  done
  ((${#packages[@]} == 0)) || apt_install "${packages[@]}" ||
    fail "please install ${programs[*]} (Debian packages: ${packages[*]})"
}

system_is_ready() {
  have pkg-config && have blueprint-compiler && have glib-compile-resources && have msgfmt &&
    pkg-config "gtk4 >= $gtk_floor" "libadwaita-1 >= $adwaita_floor"
}

apt_has_new_libraries() {
  local version
  version=$(apt-cache policy libadwaita-1-dev 2>/dev/null | awk '/Candidate: [0-9]/ { print $2 }')
  [[ -n $version ]] && at_least "$version" "$adwaita_floor"
}

install_distribution_packages() {
  if have apt-get; then
    # A machine that has never fetched its package lists knows no version at all.
    apt-cache show libadwaita-1-dev &>/dev/null || apt_refresh
    apt_has_new_libraries && apt_install pkgconf libgtk-4-dev libadwaita-1-dev libglib2.0-dev-bin \
      blueprint-compiler gir1.2-adw-1 gettext adwaita-icon-theme librsvg2-common
  elif have dnf; then
    as_root dnf install -y gcc gtk4-devel libadwaita-devel blueprint-compiler gettext >&2
  elif have pacman; then
    as_root pacman -S --needed --noconfirm gcc pkgconf gtk4 libadwaita blueprint-compiler gettext >&2
  else
    return 1
  fi
}

# conda_create FOLDER PACKAGE...
conda_create() {
  local tool folder=$1
  shift
  for tool in micromamba mamba conda; do
    have "$tool" || continue
    say "installing $* from conda-forge into $folder"
    rm -rf "$folder"
    "$tool" create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2
    return
  done
  return 1
}

make_prefix() {
  conda_create "$prefix" "gtk4>=$gtk_floor" "libadwaita>=$adwaita_floor" glib pygobject pkg-config \
    meson ninja gettext adwaita-icon-theme zlib expat pip &&
    "$prefix/bin/pip" install -q --root-user-action=ignore blueprint-compiler >&2
}

prefix_is_ready() { [[ -x $prefix/bin/blueprint-compiler ]]; }

enter_prefix() {
  export PATH=$prefix/bin:$PATH
  # conda-forge leaves GTK's schemas uncompiled, and the file dialog aborts without them.
  local schemas=$prefix/share/glib-2.0/schemas
  [[ -e $schemas/gschemas.compiled ]] || glib-compile-schemas "$schemas"
  export PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/share/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
}

rust_is_ready() { have cargo && have rustc && at_least "$(rustc --version | cut -d ' ' -f 2)" "$rust_floor"; }

need_rust() {
  rust_is_ready && return
  export PATH=$dev_home/rust/bin:$HOME/.cargo/bin:$PATH
  rust_is_ready || conda_create "$dev_home/rust" "rust>=$rust_floor" ||
    fail "please install Rust $rust_floor or later, with rustfmt and clippy (rustup does that)"
}

use_toolchain() {
  need_rust
  have cc || need_programs cc:build-essential
  system_is_ready && return
  if ! prefix_is_ready; then
    install_distribution_packages && system_is_ready && return
    make_prefix || fail "Parlor needs GTK $gtk_floor and libadwaita $adwaita_floor or later, and neither
this system's packages nor conda-forge could supply them. Please install one of these and try again:
  - their development files, pkg-config, blueprint-compiler and gettext (on Debian 13:
    libgtk-4-dev libadwaita-1-dev pkgconf blueprint-compiler gettext)
  - micromamba, mamba or conda, with which this script gets them by itself"
  fi
  enter_prefix
}

need_display_tools() {
  need_programs xvfb-run:xvfb xauth:xauth dbus-run-session:dbus-daemon xdotool:xdotool \
    openbox:openbox gdbus:libglib2.0-bin fc-list:fontconfig
  [[ -d /usr/share/fonts/opentype/cantarell ]] || ! have apt-get || apt_install fonts-cantarell
  [[ -x /usr/libexec/at-spi2-registryd ]] || ! have apt-get || apt_install at-spi2-core
}

# Takes LANGUAGE:DEBIAN-PACKAGE pairs.
need_fonts_for() {
  local pair
  for pair; do
    [[ $(fc-list ":lang=${pair%:*}") == *Noto* ]] || ! have apt-get || apt_install "${pair#*:}"
  done
}

# xgettext reads Rust from 0.24 on.
need_rust_xgettext() {
  have xgettext && at_least "$(xgettext --version | awk 'NR == 1 { print $NF }')" 0.24 && return
  [[ -x $dev_home/gettext/bin/xgettext ]] || conda_create "$dev_home/gettext" "gettext>=0.24" ||
    fail "please install gettext 0.24 or later, or else micromamba, mamba or conda"
  export PATH=$dev_home/gettext/bin:$PATH
}

need_test_tools() {
  need_display_tools
  need_rust_xgettext
  need_programs shellcheck:shellcheck desktop-file-validate:desktop-file-utils \
    appstreamcli:appstream python3:python3 setxkbmap:x11-xkb-utils
  [[ -e /usr/share/i18n/locales/fr_FR ]] || ! have apt-get || apt_install locales
  [[ -x $linters/bin/mypy ]] && return
  python3 -m venv "$linters" || { apt_install python3-venv && python3 -m venv "$linters"; }
  "$linters/bin/pip" install -q ruff mypy
}
