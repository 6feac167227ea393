#!/usr/bin/env bash
# The step of action.yml: records the reports, and writes the job's summary and annotations.
set -euo pipefail

work=$(mktemp -d "$RUNNER_TEMP/fixdetect.XXXXXX")
trap 'rm -rf "$work"' EXIT

tool=$GITHUB_ACTION_PATH/fixdetect
if [[ -n $INPUT_ARCHIVE ]]; then
  curl -fsSL -- "$INPUT_ARCHIVE" | tar -xz --strip-components=1 -C "$work"
  tool=$work/fixdetect
fi

arguments=(record --summary "$GITHUB_STEP_SUMMARY" --annotations "$work/annotations")
[[ ! -e .git ]] || arguments+=(--repo .)
[[ -z $INPUT_FAIL_ON ]] || arguments+=("--fail-on=$INPUT_FAIL_ON")
[[ -z $INPUT_JOB ]] || arguments+=("--job=$INPUT_JOB")
[[ -z $INPUT_VARIANT ]] || arguments+=("--variant=$INPUT_VARIANT")
[[ -z $INPUT_SHARD ]] || arguments+=("--shard=$INPUT_SHARD")
[[ -z $INPUT_SHARDS ]] || arguments+=("--shards=$INPUT_SHARDS")
[[ $INPUT_COMMENT != true ]] || arguments+=(--comment)
while read -r pattern; do
  [[ $pattern != -* ]] || pattern=./$pattern
  [[ -z $pattern ]] || arguments+=("$pattern")
done <<< "$INPUT_REPORTS"
[[ -z $INPUT_RERUN ]] || arguments+=(-- sh -c "$INPUT_RERUN")

[[ -z $INPUT_STORE ]] || export FIXDETECT_STORE=$INPUT_STORE
[[ -z $INPUT_PASSWORD ]] || export FIXDETECT_STORE_PASSWORD=$INPUT_PASSWORD
[[ $INPUT_COMMENT != true ]] || export FIXDETECT_GITHUB_TOKEN=$INPUT_TOKEN
unset INPUT_STORE INPUT_PASSWORD INPUT_TOKEN

# The runner would obey a test's name or message that looks like one of its commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
status=0
echo "::stop-commands::$token"
"$tool" "${arguments[@]}" 2>&1 || status=$?
echo "::$token::"

if [[ -f $work/annotations ]]; then
  cat "$work/annotations"
else
  echo "::error title=fixdetect::The build could not be judged. This step's log says why."
fi
exit "$status"
