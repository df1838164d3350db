"""Running programs as processes, on Linux and macOS. The page has none of this."""
