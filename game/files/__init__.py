"""The files that people bring: text in any encoding, our YAML formats, and sheets."""
