"""The pages for reading and editing logs."""
