"""Large widgets that several features share."""
