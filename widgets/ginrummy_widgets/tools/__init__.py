"""Tools for people playing with real cards. The pages and the commands share them."""
