"""What `ginrummy new` writes."""
