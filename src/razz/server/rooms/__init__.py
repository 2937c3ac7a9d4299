"""Live tables, their guests, and the journal that stores each change."""
