"""The History screen: the list of finished games, their chart and their totals."""
