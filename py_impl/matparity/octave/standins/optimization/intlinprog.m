function [x, fval, exitflag] = intlinprog(f, intcon, A = [], b = [], Aeq = [], beq = [], lb = [], ub = [], varargin)
% A mixed-integer programme, by GLPK; where several points are optimal, it may not choose MATLAB's.
[x, fval, exitflag] = linear_programme('intlinprog', f, intcon, A, b, Aeq, beq, lb, ub, varargin);
end
