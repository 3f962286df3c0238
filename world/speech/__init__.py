"""What characters say and do in their own words, and who hears it."""
