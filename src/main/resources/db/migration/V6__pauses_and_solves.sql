-- As in V3: this changes only the catalog, and gives up rather than keep every query waiting behind a long reader.
set local lock_timeout = '2s';

-- When the present pause began, and how long the earlier ones were. An attempt may be finished while it is paused.
alter table attempt add column paused_at timestamptz, add column paused_millis bigint not null default 0;

create function attempt_status(elapsed_millis bigint, paused_at timestamptz) returns text language sql immutable as $$
    select case when elapsed_millis is not null then 'solved' when paused_at is not null then 'paused' else 'playing' end
$$;

-- What statistics need of a solved attempt. The size is the document's, since an older row has none of its own yet.
create view solve_source as
select puzzle_id, player_id, type, (content -> 'puzzle' ->> 'size')::integer as size, difficulty,
       greatest(0, least(elapsed_millis, (extract(epoch from paused_at - started_at) * 1000)::bigint) - paused_millis)
           as active_millis,
       -- The date of a daily that was solved while it was open. It opened when that date began at UTC+14.
       case when period = 'daily' and started_at + elapsed_millis * interval '1 millisecond' < closes_at
            then (opens_at at time zone interval '14 hours')::date end as streak_day
from attempt join puzzle on id = puzzle_id
where elapsed_millis is not null;

-- That view, kept, so that statistics read one stretch of an index and not a puzzle for every attempt.
create table solve (
    puzzle_id     text collate "C" not null,
    player_id     uuid not null,
    type          text collate "C" not null,
    size          integer not null,
    difficulty    text collate "C",
    active_millis bigint not null,
    streak_day    date,
    primary key (puzzle_id, player_id),
    foreign key (puzzle_id, player_id) references attempt on delete cascade
);
create index solve_by_kind on solve (player_id, type, size, difficulty, active_millis);
create index solve_by_day on solve (player_id, streak_day) where streak_day is not null;

-- A trigger keeps it, since replicas of release 1.0.0 still finish attempts during a rollout.
create function keep_solve() returns trigger language plpgsql as $$
begin
    insert into solve select * from solve_source where puzzle_id = new.puzzle_id and player_id = new.player_id
    on conflict do nothing;
    return null;
end $$;

create trigger keep_solve after insert or update of elapsed_millis on attempt
    for each row when (new.elapsed_millis is not null) execute function keep_solve();
