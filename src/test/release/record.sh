#!/usr/bin/env bash
# record.sh DIRECTORY [JAR]  Fills a new database through a release's jar. Writes the dump, and what that release then
# answers, for ReleasedDataTest to ask of every later one. Needs java, curl, jq and pg_dump 17.
set -euo pipefail
shopt -s inherit_errexit
out=$1
jar=${2:-target/quarkus-app/quarkus-run.jar}
mkdir "$out"

work=$(mktemp -d)
key=test-operator-key
env -i PATH="$PATH" QUARKUS_HTTP_HOST=127.0.0.1 QUARKUS_HTTP_PORT=0 NINESIX_DATA_DIRECTORY="$work" \
  NINESIX_OPERATOR_KEY=$key java -jar "$jar" >"$work/log" 2>&1 &
service=$!
trap 'kill $service; wait; rm -rf "$work"' EXIT
until url=$(grep -o 'http://127.0.0.1:[0-9]*' "$work/log"); do kill -0 $service; sleep 1; done

# call METHOD PATH [BODY [TOKEN]]
call() {
  curl --silent --show-error --fail-with-body --request "$1" "$url$2" --header "X-API-Key: $key" \
    ${3:+--header 'Content-Type: application/json' --data-binary "$3"} ${4:+--header "Authorization: Bearer $4"}
}

# record METHOD PATH [BODY [TOKEN [FILTER]]], where the filter leaves what must stay the same.
record() {
  call "$1" "$2" "${3:-}" "${4:-}" | jq --compact-output --arg method "$1" --arg path "$2" --argjson body "${3:-null}" \
    --arg token "${4:-}" "{at: now | todate, \$method, \$path, \$body, \$token, answer: ${5:-.}}
      | with_entries(select(.value != null and .value != \"\"))" >>"$out/answers.jsonl"
}

# Puzzles: every type, from the generator and again from a setter.
orders=('size=4' 'size=16&difficulty=easy' 'technique=x-wing&symmetry=mirror' 'type=killer&mixWith=anti-knight,thermo'
  'type=anti-knight&unique=false' 'type=shestoku' 'type=shestoku&layout=islands&size=14' 'size=6&listed=false')
submissions=("$(jq --compact-output . "$(dirname "$0")/setter.json")")
for type in $(call GET /types | jq --raw-output '.[].type'); do
  case $type in
    classic | hyper) order=type=$type ;;
    shestoku) order='type=shestoku&size=12&unique=true' ;;
    *) order="type=$type&size=6" ;;
  esac
  orders+=("$order")
  submissions+=("$(call GET "/puzzles/generate?seed=Zo%C3%AB&$order" |
    jq --compact-output '{puzzle: {type, size, givens, constraints, hexes, pool} | del(.[] | nulls)}')")
done
today=$(date -u +%F)
addresses=("/puzzles/daily?difficulty=easy&date=$today" '/puzzles/daily?date=2020-02-29'
  '/puzzles/daily?type=shestoku&date=2020-02-29' '/puzzles/weekly?type=killer&week=2020-W10')
for order in "${orders[@]}"; do addresses+=("/puzzles/generate?seed=Zo%C3%AB&$order"); done
ids=()
for address in "${addresses[@]}"; do ids+=("$(call GET "$address" | jq --raw-output .id)"); done
for submission in "${submissions[@]}"; do ids+=("$(call POST /puzzles "$submission" | jq --raw-output .id)"); done

# Players: on today's daily, two ranked, one removed, one too fast, one helped and one under way; and one too late.
player() { call POST /players "{\"name\": \"$1\"}" | jq --raw-output .token; }
solved() { call POST /puzzles/solve "{\"puzzle\": $(call GET "$1")}" | jq --compact-output '{board: .solution}'; }
first=$(player 'Zoë 🧩') second=$(player 数独) removed=$(player "O'Removed") hasty=$(player Hasty)
helped=$(player Helped) saver=$(player Saver) late=$(player Late)
daily=/puzzles/$(call GET "/puzzles/daily?difficulty=easy&date=$today" | jq --raw-output .id)
closed=/puzzles/$(call GET '/puzzles/daily?date=2020-02-29' | jq --raw-output .id)
solution=$(solved "$daily")
on_daily=("$saver" "$first" "$second" "$removed" "$helped" "$hasty")
{
  for token in "${on_daily[@]}"; do call POST "$daily/attempts" '' "$token"; done
  call POST "$daily/attempts/me/finish" "$solution" "$hasty"
  call POST /puzzles/hint "{\"puzzleId\": \"${daily##*/}\"}" "$helped"
  call PUT "$daily/attempts/me" "$(call GET "$daily" | jq '.givens | index(0) as $open
    | {board: (.[$open] = 7), notes: map(if . == 0 then [9, 2] else [] end)}')" "$saver"
  call POST "$closed/attempts" '' "$late"
  call POST "$closed/attempts/me/finish" "$(solved "$closed")" "$late"
  sleep 12 # Past the floor for a ranked time, and then into the next band of the leaderboard.
  call POST "$daily/attempts/me/finish" "$solution" "$first"
  call POST "$daily/attempts/me/finish" "$solution" "$removed"
  call DELETE "$daily/leaderboard/$(call GET /players/me '' "$removed" | jq --raw-output .id)"
  sleep 9
  call POST "$daily/attempts/me/finish" "$solution" "$second"
  sleep 2
} >/dev/null

# The lines that start with a backslash are for psql alone.
PGPASSWORD=$(cat "$work/password") pg_dump --host=127.0.0.1 --port="$(sed -n 4p "$work/postgres/postmaster.pid")" \
  --username=postgres --inserts --no-owner postgres | grep -Ev '^(\\(un)?restrict |--|$)' >"$out/database.sql"

record GET '/puzzles?limit=100' '' '' '{items: .items | map({id})}'
record GET "/puzzles?limit=2&cursor=$(call GET '/puzzles?limit=2' | jq --raw-output .nextCursor)" '' '' '{items: .items | map({id})}'
for id in "${ids[@]}"; do record GET "/puzzles/$id?includeSolution=true" '' "$late"; done
for address in "${addresses[@]}"; do record GET "$address" '' '' '{id}'; done
for submission in "${submissions[@]}"; do
  record POST /puzzles "$(jq '.puzzle.constraints |= (reverse | map(
    if .kind | test("cage|region|jigsaw|renban|even|odd|-mark|-dot|connector") then .cells |= reverse else . end))' \
    <<<"$submission")" '' '{id}'
done
for token in "${on_daily[@]}" "$late"; do record GET /players/me '' "$token"; done
for token in "${on_daily[@]}"; do record GET "$daily/attempts/me" '' "$token" 'del(.serverTime)'; done
record GET "$closed/attempts/me" '' "$late" 'del(.serverTime)'
record GET "$daily/leaderboard" '' "$second"
for token in "$helped" "$saver"; do record POST "$daily/attempts/me/finish" "$solution" "$token" 'del(.elapsedMillis)'; done
