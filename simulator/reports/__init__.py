"""Each study as titles, tables, verdicts and notes, in no particular medium."""
