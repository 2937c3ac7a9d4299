"""The messages that clients send, and the reports that they get."""
