# shellcheck shell=bash
# A Windows for scripts/test-packages: Debian's Wine, in a prefix of its own, with no screen.

# start_wine FOLDER. It leaves `wine` on the PATH.
start_wine() {
  install_packages wine64
  mkdir -p "$1/bin"
  printf '#!/bin/sh\nexec /usr/lib/wine/wine64 "$@"\n' > "$1/bin/wine"
  # The browser only notes what it was asked to open.
  printf '#!/bin/sh\necho "$@" >> "%s"\n' "$1/prefix/opened.txt" > "$1/bin/browser"
  chmod +x "$1"/bin/*
  # With mscoree and mshtml off, it does not try to fetch Mono and Gecko. The Ż is not in Windows-1252.
  export WINEPREFIX=$1/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
    USER='José Żak' LC_ALL=C.UTF-8 PATH=$1/bin:$PATH
  unset DISPLAY
  wine wineboot --init > /dev/null 2>&1
  wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f > /dev/null
  wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$1/bin/browser" /f > /dev/null
  stop_wine
  # Otherwise the first test would start Wine's services, which would hold on to its output.
  /usr/lib/wine/wineserver64 --persistent
  wine wineboot > /dev/null 2>&1
}

# Ends the programs of this prefix, and no others.
stop_wine() {
  /usr/lib/wine/wineserver64 --kill || true
  /usr/lib/wine/wineserver64 --wait
}
