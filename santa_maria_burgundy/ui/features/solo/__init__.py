"""Playing alone: the Solo screen, and goals and medals wherever they show."""
