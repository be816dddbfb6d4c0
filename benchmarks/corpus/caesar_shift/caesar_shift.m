function coded = caesar_shift(message, shift)
coded = message;
for i = 1:numel(message)
    if message(i) >= 'a' && message(i) <= 'z'
        offset = mod(message(i) - 'a' + shift, 26);
        coded(i) = char('a' + offset);
    end
end
end
