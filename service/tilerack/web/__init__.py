"""The Flask app, and the keys, logs and metrics that the rooms use too."""
