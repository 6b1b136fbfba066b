"""Checking records and reporting on them. Nothing here needs Flask or Redis."""
