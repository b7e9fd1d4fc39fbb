"""What the commands share: options, aligned text, and where their rows go."""
