"""Signing up and logging in to the standalone game, without making the other players wait."""
