"""A list model that tells its views only of the rows that differ."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex

Index = QModelIndex | QPersistentModelIndex


ROOT = QModelIndex()
