"""Practice: drills in packs, mistakes that come back, and progress. Start at `practice`."""
