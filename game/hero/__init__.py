"""HERO System combat."""
