"""The playoffs: closing the regular season, the seeds and the bracket."""
