"""The steps of the build, one a file. They need only the standard library."""
