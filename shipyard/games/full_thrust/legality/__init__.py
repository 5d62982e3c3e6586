"""Every design rule. The community's library refuses the errors and overlooks the warnings."""
