def run_length_text(codes):
    text = "".join(chr(ord("a") + code) for code in codes)
    packed = ""
    count = 1
    for i in range(len(text)):
        if i < len(text) - 1 and text[i + 1] == text[i]:
            count = count + 1
        else:
            piece = f"{count}{text[i]}"
            packed = packed + piece
            count = 1
    return packed
