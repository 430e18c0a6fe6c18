#!/usr/bin/env bash
# Measures the forecast. Takes thorns-cli from a Release build. docs/performance.md has the figures.
set -euo pipefail
cli=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$cli" new "$folder/opening.json" --seed 1 2>/dev/null

# Takes a policy and a number of campaigns.
instructions() {
    valgrind --tool=callgrind --callgrind-out-file="$folder/callgrind" \
        "$cli" forecast "$folder/opening.json" --policy "$1" --campaigns "$2" --threads 1 2>&1 |
        sed -n 's/.*Collected : //p'
}

# Takes a number of threads. Prints the best of five runs.
milliseconds() {
    for _ in 1 2 3 4 5; do
        local start
        start=$(date +%s%N)
        "$cli" forecast "$folder/opening.json" --policy random --campaigns 2000000 --threads "$1" >/dev/null
        echo $((($(date +%s%N) - start) / 1000000))
    done | sort -n | sed -n 1p
}

target=10500 missed=0
for policy in random greedy; do
    # The difference between two runs leaves out the program's start.
    each=$((($(instructions $policy 40000) - $(instructions $policy 20000)) / 20000))
    echo "$policy: $each instructions a campaign, against a target of $target"
    ((each <= target)) || missed=1
done
one=$(milliseconds 1)
two=$(milliseconds 2)
echo "2,000,000 campaigns: $one ms on one thread, $two ms on two, a speed-up of $((one * 100 / two))%"
exit "$missed"
