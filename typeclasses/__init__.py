"""Characters, NPCs, rooms and cambots, and mixins for a host game's own."""
