name: fixdetect
description: Records test reports, fails only for new failures, and says when a flaky failure is really fixed.
inputs:
  reports:
    description: Report files, folders or patterns, one a line.
    required: true
  store:
    description: The history, as jdbc:postgresql://HOST:PORT/DB?user=NAME. The default is the variable FIXDETECT_STORE.
  password:
    description: The password of that user.
  fail-on:
    description: The failures that fail this step. If it is empty, the build is only recorded.
    default: new,reopened
  rerun:
    description: A shell command that runs the tests in $FIXDETECT_TESTS again, and writes the reports anew.
  job:
    description: The job's name in the store. The default is WORKFLOW/JOB.
  variant:
    description: The configuration. The default is taken from the matrix.
  shard:
    description: Which part of the suite this is. The default is taken from the matrix.
  shards:
    description: How many times this step runs in one build. The default is the size of the matrix.
  comment:
    description: If true, a pull request gets one comment with the gate's reasons. The job needs the right to write to pull requests.
    default: 'false'
  token:
    description: The token for that comment.
    default: ${{ github.token }}
  archive:
    description: The address of fixdetect's archive. Without it, fixdetect is first built with Maven.
runs:
  using: composite
  steps:
    # Inputs reach the script only as variables, so no branch's or test's name can become a command.
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/ci/github.sh"
      env:
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_STORE: ${{ inputs.store }}
        INPUT_PASSWORD: ${{ inputs.password }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_RERUN: ${{ inputs.rerun }}
        INPUT_JOB: ${{ inputs.job }}
        INPUT_VARIANT: ${{ inputs.variant }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_SHARDS: ${{ inputs.shards }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_ARCHIVE: ${{ inputs.archive }}
        FIXDETECT_MATRIX: ${{ toJSON(matrix) }}
        FIXDETECT_MATRIX_SIZE: ${{ strategy.job-total }}
