#!/usr/bin/env bash
# Checks the packages of ./dev windows. Run it through resources/windows/wine.sh, which gives it its own Wine.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
packages=$root/build/windows/package
cd "$WINEPREFIX/drive_c"

# eventually COMMAND...: the uninstaller returns before it has finished.
eventually() {
    for _ in {1..600}; do
        if "$@"; then return; fi
        sleep 0.1
    done
    return 1
}

has_left_the_registry() {
    ! wine reg query 'HKCU\Software' /s | grep -ai mazestep >/dev/null
}

cmake -E tar xf "$packages"/*.zip
wine "$packages"/*-setup.exe /S
installed=$(dirname "$(find "$PWD/users" -name mazestep.exe)")
diff -r -x uninstall.exe mazestep-*/ "$installed"
[[ -n $(find users -path '*Start Menu*' -name mazestep.lnk) ]]
wine reg query 'HKCU\Software\Classes\.txt\OpenWithProgids' /v mazestep.file >/dev/null
# With emulated thread-local storage, Qt crashes now and then as a thread ends.
imports=$(x86_64-w64-mingw32-objdump -p "$installed"/Qt6*.dll)
[[ $imports == *libgcc* && $imports != *emutls* ]]
grep -q "GNU LESSER" "$installed/notices/LGPL-3.txt"

cp "$installed/examples/robot.txt" "$installed/내 미로.txt"
(cd "$installed" && wine mazestep.exe --export "C:/그림.svg" "내 미로.txt")
grep -q '<text' 그림.svg
(cd "$installed" && wine mazestep.exe --export "C:/sheet.pdf" "내 미로.txt")
[[ $(pdftotext sheet.pdf -) == *"Answer key"* ]]

wine "$installed/uninstall.exe" /S
eventually has_left_the_registry
[[ $(ls -A "$installed") == "내 미로.txt" ]]
[[ -z $(find users -name mazestep.lnk) ]]
echo "The installer and the zip are sound."
