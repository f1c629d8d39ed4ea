"""One module for each command. They import lazily, so that --help is instant."""
