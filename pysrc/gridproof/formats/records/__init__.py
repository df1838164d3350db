"""What one entry of a list or a grid holds: a `Line` of fields, or a `Choice` of lines."""
