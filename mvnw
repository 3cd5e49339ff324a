#!/bin/sh
# Runs the pinned Maven on a JDK 21 or newer. Maven is fetched once, checked and kept under ~/.m2/wrapper.
set -eu

version=3.9.16
sha256=80ffca22aed9e8b9713a232f3394fd81d7f20322df75efdb2b047dbd3e3a23bb
archive=apache-maven-$version-bin.tar.gz
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
maven=$cache/apache-maven-$version

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

is_recent_jdk() {
  [ -x "$1/bin/javac" ] && [ -f "$1/release" ] || return 1
  major=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  [ "${major:-0}" -ge 21 ]
}

find_jdk() {
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null || true)
  for jdk in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "$HOME"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if is_recent_jdk "$jdk"; then
      echo "$jdk"
      return
    fi
  done
  fail "install a JDK 21 or newer (such as Temurin), or point JAVA_HOME at one"
}

download() {
  if command -v curl >/dev/null; then curl -fsSL -o "$archive" "$1"; else wget -q -O "$archive" "$1"; fi
}

# An installed Maven knows the user's mirrors and credentials, so it is asked first.
fetch_archive() {
  if [ -n "${MVNW_REPOURL:-}" ]; then
    download "$MVNW_REPOURL/org/apache/maven/apache-maven/$version/$archive"
  elif command -v mvn >/dev/null; then
    mvn -q -B org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      "-Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory="$PWD" >&2
  else
    download "https://archive.apache.org/dist/maven/maven-3/$version/binaries/$archive"
  fi
}

install_maven() (
  mkdir -p "$cache"
  work=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  echo "mvnw: fetching Maven $version" >&2
  fetch_archive || fail "could not fetch Maven $version; set MVNW_REPOURL to a Maven repository that you can reach"
  actual=$({ sha256sum "$archive" 2>/dev/null || shasum -a 256 "$archive"; } | cut -d ' ' -f 1)
  [ "$actual" = "$sha256" ] || fail "$archive has the SHA-256 $actual, not $sha256"
  tar -xzf "$archive"
  [ -d "$maven" ] || mv "apache-maven-$version" "$maven"
)

JAVA_HOME=$(find_jdk)
export JAVA_HOME
[ -x "$maven/bin/mvn" ] || install_maven
exec "$maven/bin/mvn" "$@"
