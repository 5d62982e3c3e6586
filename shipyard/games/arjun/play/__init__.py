"""The engine and its captains. A normal install compiles this package with mypyc."""
