"""Realms: who may enter, who runs them, and what is built in them.

A service takes a `Caller`, checks its rights, and raises `Refusal` having changed nothing. It acts
on `caller.realm`, or on the realm whose ID it is given, and only travel needs a character.
"""
