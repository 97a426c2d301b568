# shellcheck shell=bash
# What the scripts share: installing what is missing, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

# Such as debian-12. Mint, Raspberry Pi OS and the like count as what they are built on.
system_name() (
  [ -r /etc/os-release ] || return 0
  # shellcheck source=/dev/null
  . /etc/os-release
  case "${UBUNTU_CODENAME:-${VERSION_CODENAME:-}}" in
    bookworm) echo debian-12 ;;
    noble) echo ubuntu-24.04 ;;
  esac
)

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo > /dev/null; then
    sudo "$@"
  else
    fail "This needs root, and there is no sudo. As root, run:" "  $*"
  fi
}

# install_packages NAME…: those that are missing. With none missing it needs neither root nor a network.
install_packages() {
  local package missing=()
  if [ -z "$(system_name)" ]; then
    echo "Only Debian 12 and Ubuntu 24.04 are set up by themselves. This needs (by Debian's names): $*" >&2
    return
  fi
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2> /dev/null | grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  # One broken third-party source is no reason to stop.
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" >&2
}

# The C and C++ libraries that end up inside the program.
library_packages() {
  local boost=1.81
  [ "$(system_name)" != ubuntu-24.04 ] || boost=1.83
  echo "libboost$boost-dev libboost-url$boost-dev libsqlite3-dev nlohmann-json3-dev libsodium-dev libcli11-dev" \
    "libspdlog-dev libfmt-dev libqrcodegencpp-dev libutf8proc-dev libcsv-dev zlib1g-dev"
}

has_node() {
  command -v npm > /dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2> /dev/null
}

install_build_tools() {
  local packages
  read -ra packages <<< "g++ cmake ninja-build pkgconf ca-certificates doctest-dev $(library_packages)"
  # Node often comes from elsewhere, and Debian's npm would clash with it.
  has_node || packages+=(nodejs npm)
  install_packages "${packages[@]}"
  if ! command -v cmake > /dev/null || ! has_node; then
    fail "Building needs CMake 3.25, a C++20 compiler, and Node 18 or later with npm." \
      "With no compiler, use a package or Docker: see docs/hosting.md."
  fi
}

# install_node_packages FOLDER
install_node_packages() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
    (cd "$1" && npm ci --no-audit --no-fund --loglevel=error >&2)
}

# A compiler takes up to 1.6 GB, so on a Raspberry Pi memory runs out before cores do. Builds that run side by
# side share it.
parallel_jobs() {
  local cores fitting
  cores=$(nproc 2> /dev/null || getconf _NPROCESSORS_ONLN)
  fitting=$(awk '/^MemTotal/ { print int($2 / 1600000) }' /proc/meminfo 2> /dev/null || echo "$cores")
  fitting=$((fitting / ${builds_at_once:-1}))
  echo $((fitting < 1 ? 1 : fitting < cores ? fitting : cores))
}

# build PRESET FOLDER [TARGET…]. It prints to standard error, which leaves standard output to the program.
build() (
  local preset=$1 manifest=$2/build.ninja
  shift 2
  cd "$root" || exit
  [ -f "$manifest" ] || cmake --preset "$preset" --log-level=WARNING >&2
  cmake --build --preset "$preset" --parallel "$(parallel_jobs)" ${1:+--target "$@"} >&2
)
