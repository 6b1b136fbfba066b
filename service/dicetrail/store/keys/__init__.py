"""API keys with names, and what each key has used. docs/access.md describes them."""
