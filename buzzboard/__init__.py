"""The shell: settings, the command line, hosting and backup. Its subpackages hold what needs every app."""

__version__ = "0.1.0"
