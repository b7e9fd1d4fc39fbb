"""Commands that make the tables that the project ships."""
