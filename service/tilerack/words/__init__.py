"""Finding words by their letters, by pattern, and as anagrams."""
