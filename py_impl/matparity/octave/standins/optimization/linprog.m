function [x, fval, exitflag] = linprog(f, A = [], b = [], Aeq = [], beq = [], lb = [], ub = [], varargin)
% A linear programme, by GLPK; where several points are optimal, it may not choose MATLAB's.
[x, fval, exitflag] = linear_programme('linprog', f, [], A, b, Aeq, beq, lb, ub, varargin);
end
