"""Speed and memory, measured on real servers. docs/figures.md gives the method."""
