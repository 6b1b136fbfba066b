"""What a token may do now, from the moves that its game declares. It is advice, and no record rests on it."""
