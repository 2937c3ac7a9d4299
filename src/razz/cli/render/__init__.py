"""Cards, tables, graphs and the card table, drawn in the terminal."""
