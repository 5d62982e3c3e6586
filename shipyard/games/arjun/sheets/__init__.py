"""The Structural Display Chart (SDC), and the tables that are printed with it."""
