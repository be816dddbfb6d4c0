"""The procedures of `matlab_ref/`, statement for statement."""
