#!/usr/bin/env bash
# Records history/ anew: runs the tests of shop/ once per build, in a temporary copy, and applies
# changes/<build>-*.patch before that build. The flaky tests are really flaky, so every recording differs.
#
# Usage: record-history.sh [BUILDS]
set -euo pipefail
shopt -s nullglob

builds=${1:-80}
if [[ ! $builds =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 [BUILDS]" >&2
  exit 2
fi

examples=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "$examples/shop" "$work/shop"
cd "$work/shop"

# Each run is short, so start-up time matters more than peak speed.
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"

maven() {
  if ! mvn -B -q -Dmaven.test.failure.ignore "$@" >"$work/maven.log" 2>&1; then
    cat "$work/maven.log" >&2
    exit 1
  fi
}

for ((build = 1; build <= builds; build++)); do
  folder=$work/history/$build
  mkdir -p "$folder"

  for change in "$examples/changes/$build"-*.patch; do
    patch --quiet -p1 <"$change"
    sed -n 's|^+++ b/||p' "$change" >>"$folder/changed-files.txt"
  done

  if ((build == 1)) || [[ -f $folder/changed-files.txt ]]; then
    rm -rf target
    maven test
  else
    rm -rf target/surefire-reports
    maven --offline surefire:test
  fi

  # The system properties describe the machine, and are most of a report's size.
  for report in target/surefire-reports/TEST-*.xml; do
    sed -e '/<properties>/,/<\/properties>/d' -e 's/ hostname="[^"]*"//' "$report" >"$folder/${report##*/}"
  done
  echo "recorded build $build of $builds" >&2
done

# Only a complete recording replaces the old one.
rm -rf "$examples/history"
mv "$work/history" "$examples/history"
