"""The JSON Schemas, installed as shipyard.schemas."""
