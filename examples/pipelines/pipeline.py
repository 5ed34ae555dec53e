"""Answers one question at a time: flipgate run --exec 'python3 pipeline.py'"""

import json
import sys


def answer(question):
    """Stands in for your pipeline: it quotes the first chunk of the frozen context."""
    chunk = question["context"]["chunks"][0]
    return {"text": chunk["text"], "cited_chunk_ids": [chunk["id"]]}


for line in sys.stdin.buffer:
    question = json.loads(line)
    try:
        reply = answer(question)
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps({**reply, "id": question["id"]}), flush=True)
