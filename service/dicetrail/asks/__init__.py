"""Asks: fixing a call for a player to run once. It is all pure, so the verifier runs the same code."""
