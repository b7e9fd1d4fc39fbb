"""The terms, classes and ranking of hands of four cards or more."""
