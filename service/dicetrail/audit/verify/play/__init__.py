"""How a game was played: what rests on the owner's word, and everyone's habits."""
