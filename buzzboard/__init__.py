"""The project as a whole: settings, the command line, and the pages that need every app."""

__version__ = "0.1.0"
