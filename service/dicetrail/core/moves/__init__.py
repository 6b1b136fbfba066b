"""What a game declares so that a front end can offer its moves and draw its sheets, knowing no game."""
