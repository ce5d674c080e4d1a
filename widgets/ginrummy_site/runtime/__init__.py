"""Python for the browser: fetch Pyodide, then pack it with the code that it runs."""
