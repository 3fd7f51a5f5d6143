"""This app's routes, a module for each subject."""
