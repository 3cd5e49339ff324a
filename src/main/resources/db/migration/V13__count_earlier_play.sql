-- Apart from V12, whose locks are not held meanwhile.

-- A closed challenge gave that as its reason even for a time below the usual floor of 250 ms for each empty cell.
update solve set active_millis = null
from attempt
where (attempt.puzzle_id, attempt.player_id) = (solve.puzzle_id, solve.player_id)
  and (unranked_reason in ('help-used', 'too-fast')
       or unranked_reason = 'challenge-closed' and active_millis < 250 * (
           select jsonb_array_length(jsonb_path_query_array(content, '$.puzzle.givens[*] ? (@ == 0)'))
           from puzzle where id = solve.puzzle_id));

insert into puzzle_count select puzzle_id, kind, slot, count(*) from counted_play group by 1, 2, 3;

create index solve_by_time on solve (puzzle_id, active_millis);

-- The solves of each type, size and difficulty in no particular order, so that the first few hundred are a fair sample.
create index solve_sample on solve (type, size, difficulty, uuid_hash_extended(player_id, hashtext(puzzle_id)))
    where active_millis is not null;
