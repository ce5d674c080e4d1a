"""Search that answers a question as a player types it, in Material's own dialog."""
