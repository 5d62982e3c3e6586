"""The record sheet, its symbols and the printed tables of Full Thrust."""
