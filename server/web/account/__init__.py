"""The pages of one's own account: signing in and up, passwords, and notices."""
