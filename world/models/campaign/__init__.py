"""The tables of a realm's adventures, clock and roster."""
