#!/usr/bin/env bash
# command_line.sh COMPILER [wine] PROGRAM: checks a mazestep-cli that was built for another system.
# It must answer the data cases byte for byte, and tell a right solution from a wrong one.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
compiler=$1
program=("${@:2:$#-2}" "$(realpath "${*: -1}")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "${program[*]}: $*" >&2
    exit 1
}

# exits_with CODE ARG...
exits_with() {
    local code=0
    "${program[@]}" "${@:2}" >output 2>errors || code=$?
    ((code == $1)) || fail "${*:2} ended with $code, not $1: $(cat output errors)"
}

count=0
for input in "$root"/tests/data/*/*.in; do
    options=()
    [[ ! -f ${input%.in}.args ]] || read -ra options <"${input%.in}.args" || true
    if [[ $input =~ \.line([0-9]+)\.in$ ]]; then
        exits_with 2 solve "$input" "${options[@]}"
        grep -qF ".in:${BASH_REMATCH[1]}:" errors || fail "$input: wrong line in $(cat errors)"
    elif [[ $input == */unclear/* ]] && ! "${program[@]}" solve "$input" "${options[@]}" >output 2>errors; then
        grep -qE '\.in:[0-9]+:[0-9]+: ' errors || fail "$input: no place in $(cat errors)"
    else
        exits_with 0 solve "$input" "${options[@]}"
        cmp output "${input%.in}.out"
    fi
    count=$((count + 1))
done

cases=$root/tests/data/robot/start_not_on_cycle
mkdir "한글 폴더"
cp "$cases.in" "한글 폴더/미로.txt"
exits_with 0 solve "한글 폴더/미로.txt" -o "한글 폴더/답.txt"
cmp "한글 폴더/답.txt" "$cases.out"

for mistake in right entry_heading; do
    "$compiler" -std=c++20 -O1 -static -DMISTAKE=$mistake "$root/tests/solutions/robot.cpp" -o "한글 폴더/$mistake.exe"
done
exits_with 0 stress --kind robot --seed 1 --rounds 3 --timeout 60 -- "한글 폴더/right.exe"
exits_with 1 stress --kind robot --seed 1 --timeout 60 -o failing.txt -- "한글 폴더/entry_heading.exe"
exits_with 0 validate failing.txt
echo "${program[*]} passed $count data cases and stress."
