"""Spelling bees: words made from seven letters, which all use the one in the centre."""
