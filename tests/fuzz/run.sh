#!/usr/bin/env bash
# Fuzzes each parser in turn, or those named. Takes thorns-fuzz, and the seconds for each.
# The corpus stays beside the program and grows from run to run. So does any input that fails.
set -euo pipefail
fuzzer=$1
seconds=$2
targets=("${@:3}")
((${#targets[@]})) || mapfile -t targets < <("$fuzzer")

for target in "${targets[@]}"; do
    corpus=$(dirname "$fuzzer")/corpus/$target
    mkdir -p "$corpus"
    if ! THORNS_FUZZ=$target "$fuzzer" -max_total_time="$seconds" -max_len=80000 -timeout=20 \
        -artifact_prefix="$corpus-" "$corpus/" 2>"$corpus.log"; then
        tail -n 60 "$corpus.log"
        exit 1
    fi
    echo "$target: $(grep DONE "$corpus.log")"
done
