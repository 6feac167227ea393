#!/bin/sh
# Runs Jazzer on each target, for "benchmarks/run fuzz". Exits with 1 if it finds anything.
# usage: fuzz.sh JAVA JAR [SECONDS [TARGET...]]
set -eu

java=$1
jar=$2
seconds=${3-60}
shift $(($# < 3 ? $# : 3))
seeds=$(dirname -- "$0")/seeds
work=${FUZZ_DIR:-$(dirname -- "$0")/target/fuzz}
if [ $# -eq 0 ]; then
  for folder in "$seeds"/*; do set -- "$@" "${folder##*/}"; done
fi
case $seconds in
  '' | *[!0-9]*) echo "fuzz: SECONDS must be a whole number, not $seconds" >&2 && exit 2 ;;
esac

# Jazzer's detectors of injection would report the stage pattern, which is a regular expression by design.
hooks=com.code_intelligence.jazzer.sanitizers
# Tracing every comparison of the mathematics would only slow the fuzzer down.
parsers='io.fixdetect.ingest.**:io.fixdetect.symptom.**'
status=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

round() { # target, plain or stretched, seconds, folder for new inputs
  log=$work/$1/$2.log
  mkdir -p "$work/$1/$4"
  "$java" -Xmx256m -XX:-OmitStackTraceInFastThrow -cp "$jar" com.code_intelligence.jazzer.Jazzer \
    --target_class=io.fixdetect.benchmarks.fuzz.Fuzz --target_args="$1 $scratch $2" \
    --instrumentation_includes="$parsers" --custom_hook_includes="$parsers" \
    --disabled_hooks="$hooks.RegexInjection:$hooks.FilePathTraversal:$hooks.RegexRoadblocks" \
    --keep_going=20 --reproducer_path="$work/$1" -artifact_prefix="$work/$1/$2-" \
    -max_total_time="$3" -timeout=10 -report_slow_units=2 -max_len=4096 -print_final_stats=1 \
    "$work/$1/$4" "$seeds/$1" > "$log" 2>&1 || status=1
  found=$(grep -cE '^== Java Exception|ERROR: libFuzzer' "$log") || true
  [ "$found" -eq 0 ] || status=1
  inputs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log" | tail -n 1)
  if [ -z "$inputs" ] && [ "$found" -eq 0 ]; then
    echo "fuzz: Jazzer did not run to its end; see $log" >&2
    exit 2
  fi
  echo "$1, $2: $inputs inputs, $found findings; see $log"
}

for target; do
  [ -d "$seeds/$target" ] || { echo "fuzz: there is no folder $seeds/$target" >&2 && exit 2; }
  round "$target" plain $((seconds * 2 / 3 + 1)) corpus
  round "$target" stretched $((seconds / 3 + 1)) stretched
done
exit $status
