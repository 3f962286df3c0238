"""Each family of commands turns a line into one call on the world."""
