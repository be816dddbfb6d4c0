"""Does this Python code give the answers of that MATLAB code, and if not, on which line do they part?"""
