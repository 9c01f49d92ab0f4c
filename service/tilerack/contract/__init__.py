"""What openapi.yaml says of requests and errors, for every way in."""
