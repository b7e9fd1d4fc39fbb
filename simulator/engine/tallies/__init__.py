"""What is counted, in which groups, and the statistics that follow."""
