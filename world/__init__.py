"""What persists, and who hears of it."""
