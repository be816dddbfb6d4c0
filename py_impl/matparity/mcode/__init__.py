"""Reading and rewriting .m source, through tree-sitter-matlab."""
