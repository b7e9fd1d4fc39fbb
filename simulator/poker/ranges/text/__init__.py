"""The grammar of range text, which every game shares, and solvers' exports."""
