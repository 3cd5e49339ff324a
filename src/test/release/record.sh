#!/usr/bin/env bash
# record.sh DIRECTORY [JAR]  Fills a new database through a release's jar. Writes the dump, and what that release then
# answers, for ReleasedDataTest to ask of every later one. Needs java, curl, jq, openssl, python3 and pg_dump 17.
set -euo pipefail
shopt -s inherit_errexit
out=$1
jar=${2:-target/quarkus-app/quarkus-run.jar}
mkdir "$out"

work=$(mktemp -d)
key=test-operator-key
# shellcheck source=issuer.sh
source "$(dirname "$0")/issuer.sh"
env -i PATH="$PATH" QUARKUS_HTTP_HOST=127.0.0.1 QUARKUS_HTTP_PORT=0 NINESIX_DATA_DIRECTORY="$work" \
  NINESIX_OPERATOR_KEY=$key NINESIX_SIGN_IN_ISSUER="$issuer" NINESIX_SIGN_IN_AUDIENCE=ninesix \
  java -jar "$jar" >"$work/log" 2>&1 &
service=$!
trap 'kill $service $issuer_process; wait; rm -rf "$work" "$issuer_files"' EXIT
until url=$(grep -o 'http://127.0.0.1:[0-9]*' "$work/log"); do kill -0 $service; sleep 1; done

# call METHOD PATH [BODY [TOKEN]]
call() {
  curl --silent --show-error --fail-with-body --request "$1" "$url$2" --header "X-API-Key: $key" \
    ${3:+--header 'Content-Type: application/json' --data-binary "$3"} ${4:+--header "Authorization: Bearer $4"}
}

# record METHOD PATH [BODY [TOKEN [FILTER]]], where the filter leaves what must stay the same.
record() {
  call "$1" "$2" "${3:-}" "${4:-}" | jq --compact-output --arg method "$1" --arg path "$2" --argjson body "${3:-null}" \
    --arg token "${4:-}" "{at: now | todate, \$method, \$path, \$body, \$token, answer: (${5:-.})}
      | with_entries(select(.value != null and .value != \"\"))" >>"$out/answers.jsonl"
}

# Puzzles: every type, from the generator and again from a setter.
orders=('size=4' 'size=16&difficulty=easy' 'technique=x-wing&symmetry=mirror' 'type=killer&mixWith=anti-knight,thermo'
  'type=anti-knight&unique=false' 'type=shestoku' 'type=shestoku&layout=islands&size=14' 'size=6&listed=false'
  'size=8' 'size=12&difficulty=easy' 'difficulty=extreme' 'type=kropki&minMinutes=8&maxMinutes=12' 'maxMinutes=6'
  'type=killer' 'type=thermo&difficulty=hard' 'type=arrow&symmetry=asymmetric' 'type=shestoku&difficulty=hard')
mapfile -t submissions < <(jq --compact-output . "$(dirname "$0")"/setter*.json)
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
  '/puzzles/daily?type=shestoku&date=2020-02-29' '/puzzles/weekly?type=killer&week=2020-W10'
  '/puzzles/daily?type=shestoku&size=13&date=2020-02-29' '/puzzles/daily?type=shestoku&size=15&date=2020-02-29'
  '/puzzles/daily?type=shestoku&unique=true&date=2020-02-29'
  '/puzzles/daily?size=6&date=2020-02-29' '/puzzles/daily?type=killer&mixWith=anti-knight&date=2020-02-29'
  '/puzzles/weekly?type=shestoku&size=12&unique=true&week=2020-W10')
for order in "${orders[@]}"; do addresses+=("/puzzles/generate?seed=Zo%C3%AB&$order"); done
ids=()
for address in "${addresses[@]}"; do ids+=("$(call GET "$address" | jq --raw-output .id)"); done
for submission in "${submissions[@]}"; do ids+=("$(call POST /puzzles "$submission" | jq --raw-output .id)"); done

# Players: on today's daily, two ranked, one removed, one too fast, one helped and one under way; and one too late.
# One pauses and solves, one stays paused, and one signs in and plays their next puzzle.
player() { call POST /players "{\"name\": \"$1\"}" | jq --raw-output .token; }
solved() { call POST /puzzles/solve "{\"puzzle\": $(call GET "$1")}" | jq --compact-output '{board: .solution}'; }
first=$(player 'Zoë 🧩') second=$(player 数独) removed=$(player "O'Removed") hasty=$(player Hasty)
helped=$(player Helped) saver=$(player Saver) late=$(player Late) resumed=$(player Resumed) paused=$(player Paused)
signed_in=$(access_token 'auth|Zoë')
daily=/puzzles/$(call GET "/puzzles/daily?difficulty=easy&date=$today" | jq --raw-output .id)
closed=/puzzles/$(call GET '/puzzles/daily?date=2020-02-29' | jq --raw-output .id)
solution=$(solved "$daily")
on_daily=("$saver" "$first" "$second" "$removed" "$helped" "$hasty" "$resumed" "$paused")
{
  for token in "${on_daily[@]}"; do call POST "$daily/attempts" '' "$token"; done
  call POST "$daily/attempts/me/finish" "$solution" "$hasty"
  call POST /puzzles/hint "{\"puzzleId\": \"${daily##*/}\"}" "$helped"
  call PUT "$daily/attempts/me" "$(call GET "$daily" | jq '.givens | index(0) as $open
    | {board: (.[$open] = 7), notes: map(if . == 0 then [9, 2] else [] end)}')" "$saver"
  call POST "$closed/attempts" '' "$late"
  call POST "$closed/attempts/me/finish" "$(solved "$closed")" "$late"
  call PATCH /players/me '{"name": "Signed in"}' "$signed_in"
  next=/puzzles/$(call GET '/players/me/next?type=thermo&size=6&difficulty=easy' '' "$signed_in" | jq --raw-output .id)
  ids+=("${next##*/}")
  call POST "$next/attempts" '' "$signed_in"
  call POST "$next/attempts/me/finish" "$(solved "$next")" "$signed_in"
  for token in "$resumed" "$paused"; do call POST "$daily/attempts/me/pause" '' "$token"; done
  sleep 12 # Past the floor for a ranked time, and then into the next band of the leaderboard.
  call POST "$daily/attempts/me/finish" "$solution" "$first"
  call POST "$daily/attempts/me/finish" "$solution" "$removed"
  call DELETE "$daily/leaderboard/$(call GET /players/me '' "$removed" | jq --raw-output .id)"
  call POST "$daily/attempts/me/resume" '' "$resumed"
  sleep 9
  call POST "$daily/attempts/me/finish" "$solution" "$second"
  call POST "$daily/attempts/me/finish" "$solution" "$resumed"
  sleep 2
} >/dev/null

# The lines that start with a backslash are for psql alone.
PGPASSWORD=$(cat "$work/password") pg_dump --host=127.0.0.1 --port="$(sed -n 4p "$work/postgres/postmaster.pid")" \
  --username=postgres --inserts --no-owner postgres | grep -Ev '^(\\(un)?restrict |--|$)' >"$out/database.sql"

record GET '/puzzles?limit=100' '' '' '{items: .items | map({id})}'
record GET "/puzzles?limit=2&cursor=$(call GET '/puzzles?limit=2' | jq --raw-output .nextCursor)" '' '' '{items: .items | map({id})}'
record GET '/puzzles?size=9&minMinutes=8&maxMinutes=30&limit=100' '' '' '{items: .items | map({id, minutes})}'
for id in "${ids[@]}"; do record GET "/puzzles/$id?includeSolution=true" '' "$late"; done
for address in "${addresses[@]}"; do record GET "$address" '' '' '{id}'; done
for submission in "${submissions[@]}"; do
  record POST /puzzles "$(jq '.puzzle.constraints |= (reverse | map(
    if .kind | test("cage|region|jigsaw|renban|even|odd|-mark|-dot|connector") then .cells |= reverse else . end))' \
    <<<"$submission")" '' '{id}'
done
for token in "${on_daily[@]}" "$late"; do record GET /players/me '' "$token"; done
# A clock that still runs is left out.
stopped='if .status == "playing" then del(.activeMillis) else . end'
for token in "${on_daily[@]}"; do record GET "$daily/attempts/me" '' "$token" "del(.serverTime) | $stopped"; done
for token in "${on_daily[@]}" "$late"; do
  record GET /players/me/attempts '' "$token" ".items |= map($stopped)"
  record GET /players/me/stats '' "$token"
done
record GET "$closed/attempts/me" '' "$late" 'del(.serverTime)'
record GET "$daily/leaderboard" '' "$second"
for token in "$helped" "$saver"; do record POST "$daily/attempts/me/finish" "$solution" "$token" 'del(.elapsedMillis, .activeMillis)'; done
