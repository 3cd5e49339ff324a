-- Columns with no default change only the catalog. While this waits for its lock every query waits too, so it gives
-- up on a long reader, such as a backup, and runs again at the next start.
set local lock_timeout = '2s';

-- A row with no size is from before these columns, and the service fills them in.
alter table puzzle add column size integer, add column minutes double precision;
