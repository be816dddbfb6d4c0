function [hands, strongest] = deal_hands(table)
deck = table(:);
hands = reshape(deck, 2, []);
strongest = max(hands, [], 2);
end
