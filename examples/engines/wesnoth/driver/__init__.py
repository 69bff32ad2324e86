"""Runs Wesnoth and wits-wesnoth, and carries their messages."""
