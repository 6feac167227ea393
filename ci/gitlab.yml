# A job that extends this calls `fixdetect_record REPORTS...` after its tests; see docs/gate.md.
.fixdetect:
  variables:
    GIT_DEPTH: 0 # for the commits since the previous build
    FIXDETECT_FAIL_ON: new,reopened
  before_script:
    - |
      fixdetect_record() (
        # Only protected branches get the protected variables.
        if [ -n "${FIXDETECT_WRITER:-}" ]; then
          export FIXDETECT_STORE="$FIXDETECT_WRITER" FIXDETECT_STORE_PASSWORD="${FIXDETECT_WRITER_PASSWORD:-}"
          unset FIXDETECT_WRITER FIXDETECT_WRITER_PASSWORD
        fi
        tool=fixdetect
        if [ -n "${FIXDETECT_URL:-}" ]; then
          folder=$(mktemp -d) || exit 2
          trap 'rm -rf "$folder"' EXIT
          curl -fsSL -- "$FIXDETECT_URL" | tar -xz --strip-components=1 -C "$folder" || exit 2
          tool=$folder/fixdetect
        fi
        "$tool" record --repo "$CI_PROJECT_DIR" ${FIXDETECT_FAIL_ON:+"--fail-on=$FIXDETECT_FAIL_ON"} \
          --summary "$CI_PROJECT_DIR/fixdetect-summary.md" --annotations "$CI_PROJECT_DIR/fixdetect-failures.json" "$@"
      )
  artifacts:
    when: always
    expose_as: fixdetect
    paths: [fixdetect-summary.md]
    reports:
      codequality: fixdetect-failures.json
