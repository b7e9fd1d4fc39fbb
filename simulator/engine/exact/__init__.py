"""The methods that count every deal. `engine.planning` chooses among them."""
