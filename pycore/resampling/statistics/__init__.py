"""The statistics that can be bootstrapped: each has its definition, and fast paths that equal it."""
