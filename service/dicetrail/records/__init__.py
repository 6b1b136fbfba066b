"""Records: validating a call, running it and signing it. Nothing here needs Flask or Redis."""
