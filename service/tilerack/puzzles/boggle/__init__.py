"""Tracing words through touching cells, as in Boggle."""
