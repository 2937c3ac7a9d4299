"""Thousands of limit Razz hands played side by side by networks, for training and rollouts."""
