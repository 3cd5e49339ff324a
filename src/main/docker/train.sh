#!/usr/bin/env bash
# Writes ninesix.aot, the JVM's ahead-of-time cache of loaded classes and method profiles, by playing against the service.
# Run it beside quarkus-run.jar with a throwaway database: pg_virtualenv -t train.sh
set -euo pipefail

port=${TRAINING_PORT:-8080}
address=http://127.0.0.1:$port

get() { curl --fail --silent --show-error --output /dev/null "$address$1"; }
post() { curl --fail --silent --show-error --output /dev/null --header 'Content-Type: application/json' --data "$2" "$address$1"; }

QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://127.0.0.1:$PGPORT/$PGDATABASE \
  QUARKUS_DATASOURCE_USERNAME=$PGUSER QUARKUS_DATASOURCE_PASSWORD=$PGPASSWORD \
  QUARKUS_HTTP_HOST=127.0.0.1 QUARKUS_HTTP_PORT=$port \
  java -Xmx512m -XX:+UseG1GC -XX:AOTCacheOutput=ninesix.aot -Xlog:aot=error -jar quarkus-run.jar &
service=$!
trap 'kill "$service"' EXIT
curl --fail --silent --retry 120 --retry-delay 1 --retry-connrefused --output /dev/null "$address/q/health/ready"

for type in $(curl --fail --silent "$address/types" | jq -r '.[].type'); do
  puzzle=$(curl --fail --silent --show-error "$address/puzzles/generate?type=$type&seed=training&includeSolution=true")
  id=$(jq -r .id <<<"$puzzle")
  get "/puzzles/$id"
  get "/puzzles/$id/drawing"
  post /puzzles/solve "{\"puzzle\": $puzzle}"
  post /puzzles/hint "{\"puzzleId\": \"$id\"}"
  # curl repeats a request for each number of a range, and the service ignores the parameter _.
  post '/puzzles/conflicts?_=[1-200]' "$(jq -c '{puzzleId: .id, board: .solution}' <<<"$puzzle")"
done
for type in classic killer; do
  post /puzzles/batch/generate "{\"type\": \"$type\", \"difficulty\": \"hard\", \"seed\": \"training\", \"count\": 100}"
done

# The cache is written as the JVM exits, with the status of the signal.
trap - EXIT
kill "$service"
wait "$service" || true
test -s ninesix.aot
