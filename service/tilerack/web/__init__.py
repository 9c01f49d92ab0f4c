"""The HTTP service: a Flask app, and the gunicorn that `tilerack serve` runs it on."""
