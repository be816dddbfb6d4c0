function growth = safe_growth(prices)
if prices > 0
    levels = log(prices);
else
    levels = prices;
end
growth = diff(levels);
end
