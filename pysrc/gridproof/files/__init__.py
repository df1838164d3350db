"""What people pass to each other: problem files and links."""
