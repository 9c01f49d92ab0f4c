"""What is served: word lists, rulesets and leave values, found by name."""
