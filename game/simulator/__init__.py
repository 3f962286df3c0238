"""Is this fight fair? An encounter, played many times by the automatic tactics."""
