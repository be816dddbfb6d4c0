"""Results as people see them: terminal text, JSON, HTML and figures."""
