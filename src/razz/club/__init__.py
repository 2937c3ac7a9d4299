"""What spans tables and nights."""
