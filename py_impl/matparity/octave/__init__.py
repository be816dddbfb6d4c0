"""The Octave side: an oct2py session, the value codec, and the staging of users' code."""
