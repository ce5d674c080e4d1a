"""A club's own folder: starting it, copying a page into it, and upgrading it."""
