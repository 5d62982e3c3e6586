"""Many battles: run them, count them, appraise and optimise."""
