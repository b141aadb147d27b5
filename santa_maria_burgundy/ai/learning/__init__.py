"""Value nets for any game: the net, its training by self-play, and the bots that search with it."""
