"""Boards, racks and plays as people write them, CGP, and drawings of boards."""
