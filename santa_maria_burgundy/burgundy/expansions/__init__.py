"""One module for each expansion. `hooks` names the places where the base rules ask them."""
