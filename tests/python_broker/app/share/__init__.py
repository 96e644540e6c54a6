"""What a partition's leader keeps for share groups: sessions, and the state of each record."""
