"""The Full Thrust engine and its captains. mypyc compiles everything in this folder."""
