"""The subcommands of `hsr`. Each module here is found by itself, and has `register(app)`."""
