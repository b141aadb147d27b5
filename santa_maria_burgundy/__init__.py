"""Santa Maria and The Castles of Burgundy: rules, bots and a desktop table."""
