"""Benchmarks. Machines drift, so each figure stands beside a yardstick from the same run."""
