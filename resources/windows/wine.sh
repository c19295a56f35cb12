#!/usr/bin/env bash
# wine.sh COMMAND [ARG...]: runs a command, such as wine or ctest, with a new Wine prefix that goes afterwards.
set -euo pipefail
# Under the wider address randomisation of recent kernels, about one start of a process in 3,000 fails in Wine 8.
if [[ -z ${MAZESTEP_FIXED_ADDRESSES:-} ]] && setarch -R true 2>/dev/null; then
    MAZESTEP_FIXED_ADDRESSES=1 exec setarch -R "$0" "$@"
fi
WINEPREFIX=$(mktemp -d)
# Without the overrides Wine would offer to download Mono and Gecko, add to the menus, and debug each crash.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe,winedbg.exe=d" LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY LANGUAGE
trap 'wineserver -k || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT

# A server that stays keeps Wine's services from starting anew, and from holding a test's output open.
wineserver --persistent
wineboot --init >/dev/null 2>&1
# Like Windows, this prefix then has its system font and one with Hangul in its own folder.
for font in /usr/share/wine/fonts/tahoma*.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans*.ttf \
    /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc; do
    [[ ! -f $font ]] || ln -s "$font" "$WINEPREFIX/drive_c/windows/Fonts"
done
"$@"
