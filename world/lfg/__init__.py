"""Looking for a game: the notice board, and times as each reader keeps them."""
