#!/usr/bin/env python
"""Django's usual command line, for people who work on Buzzboard."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buzzboard.settings.site")
    execute_from_command_line(sys.argv)
