"""Why one move is better than another: the facts that separate them, and their wording."""
