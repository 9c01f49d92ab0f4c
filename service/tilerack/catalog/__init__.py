"""What is served: word lists, rulesets and trained files, found by name."""
