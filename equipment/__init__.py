"""Equipment limits, the roster check, inspections and boards."""
