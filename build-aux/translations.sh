#!/usr/bin/env bash
# translations.sh update | check | pseudo FOLDER; run it through build-aux/dev.
set -euo pipefail
export LC_ALL=C.UTF-8

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# extract NAME OPTION... takes the files on standard input.
extract() {
  local name=$1
  shift
  sort | xgettext --files-from=- --from-code=UTF-8 --add-comments=Translators --add-location=file \
    --package-name=parlor --copyright-holder="The Parlor Developers" -o "$scratch/$name.pot" "$@"
}

make_template() {
  find src -name '*.rs' ! -name tests.rs |
    extract 1-code --language=Rust -k --keyword='tr!' --keyword='trc!:1c,2' --keyword='trn!:1,2'
  find resources/ui -name '*.blp' | extract 2-views --language=C -k --keyword=_ --keyword=C_:1c,2
  find data -name '*.desktop.in' | extract 3-entry --language=Desktop -k -kName -kComment -kKeywords
  find data -name '*.xml.in' | GETTEXTDATADIRS=po extract 4-metadata
  sed -i 's/charset=CHARSET/charset=UTF-8/' "$scratch"/[1-4]-*.pot
  # The date would make every template look new, and a percent sign in a view is no format.
  xgettext --add-location=file --package-name=parlor --copyright-holder="The Parlor Developers" \
    -o - "$scratch"/[1-4]-*.pot | sed '/^"POT-Creation-Date/d; /^#, c-format$/d' >"$1"
}

case ${1:-} in
  update)
    make_template po/parlor.pot
    while read -r translation; do
      msgmerge --quiet --update --backup=none --previous "$translation" po/parlor.pot
      msgattrib --no-obsolete -o "$translation" "$translation"
    done < <(find po -name '*.po')
    ;;
  check)
    make_template "$scratch/fresh.pot"
    { msgcmp --use-untranslated --use-fuzzy po/parlor.pot "$scratch/fresh.pot" &&
      msgcmp --use-untranslated --use-fuzzy "$scratch/fresh.pot" po/parlor.pot; } ||
      { echo "po/parlor.pot is stale: run build-aux/dev pot" >&2 && exit 1; }
    find po -name '*.po' -print0 | xargs -0 -r -n 1 msgfmt --check --statistics --verbose -o /dev/null
    ;;
  pseudo)
    # Every paragraph gets brackets, and a message grows by a third, as it might in another language.
    mkdir -p "$2/pseudo/LC_MESSAGES"
    # shellcheck disable=SC2016
    sed 's/nplurals=INTEGER; plural=EXPRESSION/nplurals=2; plural=n != 1/' po/parlor.pot | msgen - |
      msgfilter --keep-header bash -c 'text=$(cat); printf -v pad "%*s" $((${#text} / 10)) ""
        printf -v gap "\n\n"; printf "⟦%s%s⟧" "${text//$gap/⟧$gap⟦}" "${pad// / ~~}"' |
      msgfmt --use-fuzzy -o "$2/pseudo/LC_MESSAGES/parlor.mo" -
    ;;
  *)
    echo "usage: $0 update | check | pseudo FOLDER" >&2
    exit 2
    ;;
esac
