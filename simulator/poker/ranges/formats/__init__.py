"""What other tools and spreadsheets make of a range: tables, grids, JSON, braces and labels."""
