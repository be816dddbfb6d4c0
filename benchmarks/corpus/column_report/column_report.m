function [totals, best, deviation] = column_report(marks)
totals = sum(marks);
best = max(marks);
deviation = std(marks, 0, 2);
end
