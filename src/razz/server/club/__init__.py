"""What the club needs of a running server: limits on guesses, and seats that follow members."""
