#!/usr/bin/env bash
# Runs a command under a window manager, on the display that xvfb-run has made.
set -euo pipefail
openbox >/dev/null 2>&1 &
manager=$!
trap 'kill "$manager"' EXIT
sleep 1
"$@"
