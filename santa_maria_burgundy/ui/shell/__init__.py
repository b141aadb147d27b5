"""The application, its main window, and the ways between the features."""
