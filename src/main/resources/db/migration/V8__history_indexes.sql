-- Built as in V4.

-- A player's history, whole and by status. The first also does the work of the index that it replaces.
drop index concurrently if exists attempt_history;
create index concurrently attempt_history on attempt (player_id, started_at, puzzle_id);
drop index concurrently if exists attempt_by_player;

drop index concurrently if exists attempt_history_by_status;
create index concurrently attempt_history_by_status
    on attempt (player_id, attempt_status(elapsed_millis, paused_at), started_at, puzzle_id);

-- The puzzles that may be a player's next: listed, and neither a challenge nor a mix.
drop index concurrently if exists puzzle_next_by_difficulty;
create index concurrently puzzle_next_by_difficulty on puzzle (type, size, difficulty, id)
    where listed and origin <> 'challenge' and coalesce(content -> 'mixWith', '[]') = '[]';

drop index concurrently if exists puzzle_next_by_minutes;
create index concurrently puzzle_next_by_minutes on puzzle (type, size, minutes, id)
    where listed and origin <> 'challenge' and coalesce(content -> 'mixWith', '[]') = '[]';
