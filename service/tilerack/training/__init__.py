"""`tilerack train`: what self-play learns. `trained/` has what is bundled."""
