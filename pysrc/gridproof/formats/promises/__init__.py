"""What a statement guarantees. A promise can name where it is broken, and can mend that."""
