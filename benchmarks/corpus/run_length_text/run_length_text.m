function packed = run_length_text(codes)
text = char('a' + codes);
packed = '';
count = 1;
for i = 1:numel(text)
    if i < numel(text) && text(i + 1) == text(i)
        count = count + 1;
    else
        piece = sprintf('%d%s', count, text(i));
        packed = [packed, piece];
        count = 1;
    end
end
end
