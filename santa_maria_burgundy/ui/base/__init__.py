"""What all of the window stands on: texts, theme, drawing and small widgets."""
