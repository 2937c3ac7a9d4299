"""Other processes, and how work is admitted to them and limited."""
