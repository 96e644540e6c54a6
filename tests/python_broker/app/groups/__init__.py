"""Groups of every type, their members and their committed offsets."""
