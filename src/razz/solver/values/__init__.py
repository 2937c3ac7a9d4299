"""Networks that value a street before or after its betting, so that it can be solved alone."""
