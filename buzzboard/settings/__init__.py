"""Settings. `site` is the module that Django loads; the others read the environment for it."""
