"""The tables and decks that a campaign of any game keeps."""
