"""From a spec to a verdict: generating inputs, running both sides, comparing, shrinking and tracing."""
