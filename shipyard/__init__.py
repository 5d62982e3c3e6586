"""Design, check, test-fight and print ships for tabletop starship combat."""
