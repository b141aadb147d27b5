"""Files: records, boards, component sets and settings, with their schemas."""
