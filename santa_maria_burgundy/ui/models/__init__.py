"""The Qt models between the controller and the views."""
