"""Lets `python -m razz` stand in for the `razz` command."""

from razz.cli import main

if __name__ == "__main__":
    main()
