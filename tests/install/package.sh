#!/usr/bin/env bash
# Checks the .deb of ./dev package: its metadata, and that its programs work away from the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
"$root/dev" need lintian appstream desktop-file-utils
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

packages=("$root"/build/package/mazestep_*.deb)
lintian --allow-root --fail-on error "${packages[@]}"
dpkg-deb --extract "${packages[-1]}" .
desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml

PATH=$work/usr/bin:$PATH
examples=usr/share/doc/mazestep/examples
[[ $(mazestep-cli solve $examples/tilt-xhae.txt) == $'XHAE\nXHAE' ]]
LANGUAGE=ko LC_ALL=ko_KR.UTF-8 mazestep --export picture.svg $examples/robot.txt
grep -q 사이클 picture.svg

# Every option is in the manual pages, and is offered by the completion.
# shellcheck source=/dev/null
source usr/share/bash-completion/completions/mazestep-cli
for command in mazestep "mazestep-cli "{solve,trace,check,validate,generate,stress}; do
    read -ra COMP_WORDS <<<"$command --"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _mazestep
    ((${#COMPREPLY[@]} > 0))
    for option in "${COMPREPLY[@]}"; do
        zgrep -qF -e "${option//-/\\-}" "usr/share/man/man1/${COMP_WORDS[0]}.1.gz" || {
            echo "$command $option is not in its manual page" >&2
            exit 1
        }
    done
done
echo "The package is sound."
