"""What `pip install` adds to the library: the built site, its command, and plots for scripts."""
