#!/bin/sh
# Asks a running service for one picture of each type, and writes them beside this script. Needs curl and jq.
# Usage: docs/gallery/update.sh [URL]
set -eu
service=${1:-http://localhost:8080}
cd "$(dirname "$0")"

ask() {
    curl --silent --show-error --fail "$service$1"
}

types=$(ask /types)
for type in $(printf %s "$types" | jq --raw-output '.[].type'); do
    puzzle=$(ask "/puzzles/generate?type=$type&seed=gallery&listed=false")
    picture=$(ask "/puzzles/$(printf %s "$puzzle" | jq --raw-output .id)/image.svg?pool=true")
    printf '%s\n' "$picture" >"$type.svg"
    echo "$type.svg"
done
