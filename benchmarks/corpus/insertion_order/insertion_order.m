function [order, shifts] = insertion_order(keys)
order = 1:numel(keys);
shifts = 0;
for i = 2:numel(keys)
    moving = order(i);
    j = i - 1;
    while j >= 1 && keys(order(j)) > keys(moving)
        order(j + 1) = order(j);
        j = j - 1;
        shifts = shifts + 1;
    end
    order(j + 1) = moving;
end
end
