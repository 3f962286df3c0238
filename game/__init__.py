"""The rules. Nothing here knows of Evennia, a database, the clock or global randomness."""
