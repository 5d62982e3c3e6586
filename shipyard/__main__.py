"""`python -m shipyard` is the `shipyard` command."""

from shipyard.cli.main import main

if __name__ == "__main__":
    main()
