project: starter
dataset: golden
default_branch: main

# Files, folders or globs of JSON, JSON Lines, YAML or CSV.
cases: evals/cases

# A process that reads one JSON question a line, and writes one JSON answer a line.
exec: node evals/pipeline.mjs

# Or, in place of `exec`, a server on this machine:
# local: http://localhost:8000/answer

# Or a model that Flipgate calls itself. Store its key first:
#   flipgate secret set model-key --origin https://api.openai.com
# target:
#   type: openai
#   base_url: https://api.openai.com/v1
#   model: gpt-4.1-mini
#   secret: model-key
#   messages:
#     - role: system
#       content: "Answer from these sources alone, and cite each as [id]: {{ context | json }}"
#     - role: user
#       content: "{{ input }}"
