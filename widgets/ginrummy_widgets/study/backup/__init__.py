"""Everything that the site keeps, as one file."""
