#!/usr/bin/env bash
# Plays a campaign to its end with the programs on the PATH, and exports its post and its map.
set -euxo pipefail
campaign=campaign.thorns

thorns --version
thorns-cli --version
thorns-cli new "$campaign" --seed 1 --title "Installed campaign"
RANDOM=1
for _ in {1..1000}; do
    set +x
    mapfile -t orders < <(thorns-cli orders "$campaign")
    ((${#orders[@]})) || break
    thorns-cli play "$campaign" <<<"${orders[RANDOM % ${#orders[@]}]}" >/dev/null
done
set -x
thorns-cli status "$campaign" --json | grep -E '"phase": ?"over"'
thorns-cli export "$campaign" --output post.txt
grep "Installed campaign" post.txt

thorns --export-map map.png "$campaign"
thorns --export-map map.jpg "$campaign"
[[ $(od -An -N4 -tx1 map.png) == ' 89 50 4e 47' ]]
[[ $(od -An -N3 -tx1 map.jpg) == ' ff d8 ff' ]]
