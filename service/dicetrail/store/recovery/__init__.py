"""Listing the archive's records again in an empty or older Redis."""
