"""What is left: the pieces seen and unseen, and how far each seat is from each prize."""
