"""The captains, and the pieces of judgement that the standard and the expert one share."""
