"""The GM's editor for what characters are built from: skills, gifts, faults, powers, gear and kits."""
