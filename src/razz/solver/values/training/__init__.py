"""Training the networks that value streets. Fitting needs the `training` extra."""
