"""The parts of the Editor facet."""
