class LaunchError(Exception):
    """Something that the person at the terminal can put right. The message says how."""
