"""One hit, as What if and Fight both show it: its rolls, its steps and its verdict."""
