"""Attacks and spells under One Hero Engine: to hit, damage, Fray, and their odds."""
