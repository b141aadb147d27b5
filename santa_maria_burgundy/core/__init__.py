"""What both games share: the state protocol, events, score ledger, generator and errors."""
