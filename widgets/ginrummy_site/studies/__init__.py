"""The results of the strategy studies, and their Markdown forms. They stay out of the browser."""
