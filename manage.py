#!/usr/bin/env python
"""Django's usual command line, for people who work on Buzzboard."""

from buzzboard.cli import manage

if __name__ == "__main__":
    manage()
