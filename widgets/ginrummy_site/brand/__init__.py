"""A club's look, from its logo and one colour."""
