#!/usr/bin/env bash
# Gates a local pipeline with curl and jq alone: pipeline.sh PROJECT DATASET BRANCH
set -euo pipefail

api() {
  curl -sS --fail-with-body -H "Authorization: Bearer $FLIPGATE_KEY" -H "Content-Type: application/json" \
    "$FLIPGATE_URL/v1/projects/$project/$1" "${@:2}"
}

# Stands in for your pipeline: it reads a job, and quotes the first chunk of the frozen context.
answer() {
  jq '.context.chunks[0] | {text, cited_chunk_ids: [.id]}'
}

project=$1
trap 'echo "A request failed: ${reply:-}" >&2; exit 2' ERR

reply=$(jq -n --arg dataset "$2" --arg branch "$3" '{$dataset, $branch, local: true}' | api runs -d @-)
run=$(jq -r .id <<<"$reply")

# One job at a time, each answered within the lease. Re-tests arrive as further jobs.
while :; do
  reply=$(api "runs/$run/jobs/claims" -d '{"limit": 1, "lease_seconds": 300, "holding": []}')
  case $(jq -r .status <<<"$reply") in finished | cancelled) break ;; esac
  job=$(jq -c '.jobs[0] // empty' <<<"$reply")
  [ -n "$job" ] || continue
  id=$(jq -r .job <<<"$job")
  result=$(answer <<<"$job" | jq '{output: .}') || result='{"error": "The pipeline failed"}'
  reply=$(jq --arg job "$id" '[. + {$job}]' <<<"$result" | api "runs/$run/jobs/results" -d @-)
done

api "runs/$run/report.txt"
reply=$(api "runs/$run")
case $(jq -r .verdict <<<"$reply") in
  pass) exit 0 ;;
  fail) exit 1 ;;
  *) exit 3 ;;
esac
