#!/usr/bin/env bash
# Counts the instructions of a launch with the example open. Takes the folder of a Release build's
# programs, and needs a display of 1366x768 with a window manager.
set -euo pipefail
programs=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
example=$folder/example.thorns
"$programs/thorns-cli" new "$example" --seed 1 2>/dev/null
"$programs/thorns-cli" play "$example" "$(dirname "$0")/../../data/examples/crown-of-thorns.orders" 2>/dev/null

XDG_CONFIG_HOME=$folder XDG_DATA_HOME=$folder valgrind --tool=callgrind \
    --callgrind-out-file="$folder/callgrind" "$programs/thorns" "$example" 2>/dev/null &
window=$!
# The launch is over when the window has been idle for a second.
ticks=0 before=-3
while ((ticks - before > 2)); do
    sleep 1
    before=$ticks
    ticks=$(awk '{print $14 + $15}' "/proc/$window/stat")
done
kill "$window"
wait "$window" || true

target=450
millions=$(($(sed -n 's/^summary: //p' "$folder/callgrind") / 1000000))
echo "Launch: $millions million instructions, against a target of $target"
((millions <= target))
