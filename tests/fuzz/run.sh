#!/usr/bin/env bash
# run.sh BUILD_DIR [SECONDS [LIBFUZZER_FLAG...]]: runs the fuzzers side by side. Their corpora stay in BUILD_DIR.
set -euo pipefail
seeds=$(cd "$(dirname "$0")" && pwd)/seeds
cd "$1"
seconds=${2:-600}

declare -A ids
for name in reader output; do
    mkdir -p "corpus/$name"
    "bin/fuzz_$name" "corpus/$name" "$seeds/$name" -max_total_time="$seconds" -max_len=1024 -timeout=20 \
        -artifact_prefix="$PWD/$name-" "${@:3}" 2>"$name.log" &
    ids[$name]=$!
done

status=0
for name in "${!ids[@]}"; do
    if wait "${ids[$name]}"; then
        echo "$name: $(tail -n 1 "$name.log")"
    else
        tail -n 40 "$name.log"
        status=1
    fi
done
exit $status
