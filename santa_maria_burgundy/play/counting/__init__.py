"""What each figure of a score is made of, so that it can be checked."""
