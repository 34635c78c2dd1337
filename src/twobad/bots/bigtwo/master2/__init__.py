"""Master, version 2: it reads its opponents' hands from their play, and knows the home rules."""
