#!/bin/sh
# Gates a change with curl alone, prints the report and saves it as report.md.
#
#   PROJECT=support DATASET=golden BRANCH=my-change TARGET=preview sh gate.sh cases/*.json
#
# The arguments are case files; with none, the dataset's latest upload is used. Give OUTPUTS, a file of answers,
# in place of TARGET. BASE_BRANCH and MERGED are optional. Exits 0 for pass, 1 for fail, 3 for inconclusive and
# 2 for anything else.
set -u

need() { [ -n "$2" ] || { echo "Set $1." >&2; exit 2; }; }
need FLIPGATE_URL "${FLIPGATE_URL-}"
need FLIPGATE_KEY "${FLIPGATE_KEY-}"
need PROJECT "${PROJECT-}"
need DATASET "${DATASET-}"
need BRANCH "${BRANCH-}"
need "TARGET or OUTPUTS" "${TARGET-}${OUTPUTS-}"

# JSON and curl's file names quote alike.
quote() { printf '"%s"' "$(printf %s "$1" | sed 's/[\\"]/\\&/g')"; }

request="\"dataset\":$(quote "$DATASET"),\"branch\":$(quote "$BRANCH")"
[ -z "${TARGET-}" ] || request="$request,\"target\":$(quote "$TARGET")"
[ -z "${BASE_BRANCH-}" ] || request="$request,\"base_branch\":$(quote "$BASE_BRANCH")"
[ -z "${MERGED-}" ] || request="$request,\"merged_branches\":[$(quote "$MERGED")]"
if commit=$(git rev-parse --verify HEAD 2>/dev/null); then
  ancestors=$(git rev-list --max-count=1000 HEAD -- | sed 's/.*/"&"/' | paste -sd, -)
  request="$request,\"commit\":\"$commit\",\"ancestors\":[$ancestors]"
fi

for file; do
  shift
  set -- "$@" --form "cases=@$(quote "$file")"
done
[ -z "${OUTPUTS-}" ] || set -- "$@" --form "outputs=@$(quote "$OUTPUTS")"

# A long run answers 503, and the retry joins it through the key. The API key stays off the command line.
run_key=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
: > report.md
status=$(printf 'Authorization: Bearer %s\n' "$FLIPGATE_KEY" |
  curl -sS --retry 100 --retry-max-time 1800 -o report.md -w '%{http_code}' \
    -H @- -H "Idempotency-Key: $run_key" -H "Accept: text/markdown" \
    --form-string "request={$request}" "$@" "${FLIPGATE_URL%/}/v1/projects/$PROJECT/gate") || status=none
cat report.md

case $status in
  200) exit 0 ;;
  422) exit 1 ;;
  424) exit 3 ;;
  *) exit 2 ;;
esac
