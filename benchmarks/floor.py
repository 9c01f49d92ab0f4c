"""The yardstick: empty Flask routes that read the same requests, with no logs or metrics."""

from flask import Flask, request

app = Flask(__name__)


@app.get("/words")
def words():
    return {"given": len(request.args)}


@app.post("/solve")
def solve():
    return {"given": len(request.get_json(force=True))}
