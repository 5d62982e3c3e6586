"""The command line: each command makes one library call and shows the result."""
