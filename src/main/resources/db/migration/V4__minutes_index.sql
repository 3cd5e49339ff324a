-- Built without blocking writers, and so outside a transaction. A build that was cut short leaves an invalid index.
drop index concurrently if exists puzzle_by_size_and_minutes;

-- Serves a filter that few puzzles pass, and finds the rows that are still to be filled in.
create index concurrently puzzle_by_size_and_minutes on puzzle (size, minutes, created_at);
