#!/usr/bin/env bash
# Meets the packaged service as a newcomer does: through a TypeScript client that openapi-generator makes from
# openapi/openapi.yaml, and through play.html and Swagger UI in a browser. Needs target/quarkus-app, Node.js 20 and Chromium
# (on the PATH, or named by CHROMIUM); installs the rest under target/clients, and leaves its screenshots there.
set -euo pipefail

generator=7.27.0
cd "$(dirname "$0")/../../.."
root=$PWD
work=$root/target/clients
operator_key=client-checks

fail() {
  echo "clients: $1" >&2
  exit 1
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

install_tools() {
  mkdir -p "$work"
  cp src/test/clients/*.{html,json,ts} "$work"
  [ -f "$work/openapi-generator-cli-$generator.jar" ] ||
    ./mvnw -q -B org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      "-Dartifact=org.openapitools:openapi-generator-cli:$generator" "-DoutputDirectory=$work"
  (cd "$work" && npm install --no-audit --no-fund --no-package-lock --ignore-scripts --loglevel=error)
}

compile_client() {
  rm -rf "$work/client" "$work/build"
  "$java" -XX:TieredStopAtLevel=1 -jar "$work/openapi-generator-cli-$generator.jar" generate \
    -g typescript-fetch -i openapi/openapi.yaml -o "$work/client" >"$work/generator.log" 2>&1 ||
    fail "openapi-generator failed: $(tail -n 20 "$work/generator.log")"
  "$work/node_modules/.bin/tsc" -p "$work"
}

start_service() {
  "$java" -Dquarkus.http.host=127.0.0.1 -Dquarkus.http.port=0 -Dninesix.data.temporary=true \
    "-Dninesix.operator.key=$operator_key" \
    -jar target/quarkus-app/quarkus-run.jar >"$work/service.log" 2>&1 &
  service=$!
  trap 'kill "$service" && wait "$service" || true' EXIT
}

service_address() {
  for _ in $(seq 120); do
    grep -o -m 1 'http://127.0.0.1:[1-9][0-9]*' "$work/service.log" && return
    kill -0 "$service" 2>/dev/null || break
    sleep 1
  done
  fail "the service did not start: $(tail -n 20 "$work/service.log")"
}

[ -f target/quarkus-app/quarkus-run.jar ] || fail "run ./mvnw package first"
command -v npm >/dev/null || fail "install Node.js 20 or newer"
CHROMIUM=${CHROMIUM:-$(find_chromium)} || fail "install Chromium, or point CHROMIUM at it"
java=$(./mvnw -B -v | sed -n 's/.*, runtime: //p')/bin/java

install_tools
# The service must make its own throwaway database, whatever this shell is set up for.
unset QUARKUS_DATASOURCE_JDBC_URL QUARKUS_DATASOURCE_USERNAME QUARKUS_DATASOURCE_PASSWORD
start_service
compile_client
address=$(service_address)
cd "$work"
node build/game.js "$address" "$operator_key"
node build/play.js "$address" "$CHROMIUM"
node build/swagger-ui.js "$address" "$CHROMIUM" "$operator_key"
