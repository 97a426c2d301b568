# shellcheck shell=bash
# Cross-building for Windows, into build-windows/. It is run from the top of the repository, after packaging.sh.

# Debian has no MinGW builds of these, so scripts/packaging/windows/libraries.cmake compiles them.
fetch_library_sources() {
  local into=$PWD/build-windows/libraries source sources=(libcsv libsodium sqlite3 utf8proc)
  local apt=(apt_in "$into" -o "Dir::Etc::SourceList=$into/sources.list" -o Dir::Etc::SourceParts=/dev/null)
  [ ! -e "$into/unpacked" ] || return 0
  say "Fetching the libraries' sources"
  rm -rf "$into"
  mkdir -p "$into/qr-code-generator"
  # From wherever this machine gets Debian's packages.
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
    grep -E ' bookworm(-security)? main$' | uniq > "$into/sources.list"
  "${apt[@]}" update || true
  "${apt[@]}" source --download-only --only-source "${sources[@]}"
  for source in "${sources[@]}"; do
    dpkg-source -q --no-copy --extract "$into/$source"_*.dsc "$into/$source"
  done
  # Of this one only the author's archive, since not every mirror has Debian's additions.
  "${apt[@]}" source --tar-only --only-source qr-code-generator
  tar -xf "$into"/qr-code-generator_*.orig.tar.* -C "$into/qr-code-generator" --strip-components=1
  mkdir "$into/sqlite3/amalgamation"
  (cd "$into/sqlite3/amalgamation" && ../configure --quiet --disable-tcl && make --silent sqlite3.c > /dev/null)
  touch "$into/unpacked"
}

# build_for_windows TARGET…
build_for_windows() {
  install_build_tools
  install_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev tcl librsvg2-bin icoutils
  fetch_library_sources
  [ -f build-windows/build.ninja ] || cmake --preset windows --log-level=WARNING >&2
  cmake --build build-windows --parallel "$(parallel_jobs)" --target "$@" >&2
}
