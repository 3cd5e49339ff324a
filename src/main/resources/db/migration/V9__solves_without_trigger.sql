-- As in V3: this changes only the catalog, and gives up rather than keep every query waiting behind a long reader.
set local lock_timeout = '2s';

-- The service now writes a solve in the transaction that finishes its attempt.
drop trigger keep_solve on attempt;
drop function keep_solve;
drop view solve_source;
