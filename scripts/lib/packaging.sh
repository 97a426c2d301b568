# shellcheck shell=bash
# What the packages of every system share. It is run from the top of the repository, after common.sh.

version=$(sed -n 's/^project(heraldo VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
read -ra libraries <<< "$(library_packages)"

# apt_in FOLDER ARGUMENT…: apt-get with its lists and downloads there, so that this machine's own stay as they are.
apt_in() (
  [ "$(system_name)" = debian-12 ] || fail "The cross-build needs Debian 12."
  mkdir -p "$1/lists/partial"
  cd "$1" || exit
  apt-get -qq -o APT::Sandbox::User="$(id -un)" -o "Dir::State::lists=$PWD/lists" -o Dir::State::status=/dev/null \
    -o "Dir::Cache=$PWD" "${@:2}"
)

# gather_licences FOLDER PACKAGE…: those of everything that is inside the program. The packages are its runtime's.
gather_licences() {
  local into=$1 package
  mkdir -p "$into"
  for package in "${libraries[@]}" "${@:2}"; do
    cp "/usr/share/doc/$package/copyright" "$into/${package%-dev}.txt"
  done
  cp /usr/share/common-licenses/{LGPL-2.1,GPL-3} "$into"
  gather_page_licences "$into"
}

# gather_page_licences FOLDER
gather_page_licences() {
  local into=$1 package
  mkdir -p "$into"
  for package in preact uplot uqr read-excel-file saxen worker-f fflate @tmcw/togeojson @fontsource/cinzel \
    intl-messageformat @formatjs/fast-memoize @formatjs/icu-messageformat-parser tslib; do
    cp "web/node_modules/$package"/LICENSE* "$into/${package##*/}.txt"
  done
  cp scripts/packaging/game-icons.txt "$into"
}
