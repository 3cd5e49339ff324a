-- Mixed into the seed of every challenge, unless the operator sets a secret of their own.
create table challenge_secret (
    only_row boolean primary key default true check (only_row),
    secret   text not null
);

create table player (
    id         uuid primary key,
    name       text not null,
    -- The SHA-256 of the token, which is never stored.
    token_hash bytea not null unique,
    created_at timestamptz not null
);

-- Each table below refers to its puzzle and its player directly, so deleting either takes one statement a table.

create table attempt (
    puzzle_id       text collate "C" not null references puzzle on delete cascade,
    player_id       uuid not null references player on delete cascade,
    started_at      timestamptz not null,
    board           jsonb,
    notes           jsonb,
    -- The result: a time, and either the rank that it took when it was set or why it took none.
    elapsed_millis  bigint,
    rank            integer,
    unranked_reason text,
    primary key (puzzle_id, player_id),
    constraint attempt_result_is_whole check (num_nonnulls(rank, unranked_reason) = num_nonnulls(elapsed_millis))
);
create index attempt_by_player on attempt (player_id);

-- Who was shown some of an open challenge's solution. Apart from attempt, since help may come before the start.
create table help_given (
    puzzle_id text collate "C" not null references puzzle on delete cascade,
    player_id uuid not null references player on delete cascade,
    primary key (puzzle_id, player_id)
);
create index help_given_by_player on help_given (player_id);

-- The leaderboards. Rows are added and deleted, never updated.
create table ranked_time (
    puzzle_id      text collate "C" not null references puzzle on delete cascade,
    player_id      uuid not null references player on delete cascade,
    elapsed_millis bigint not null,
    -- The order of finishing, which breaks ties whatever the replicas' clocks say.
    arrival        bigint generated always as identity,
    primary key (player_id, puzzle_id)
);
create index ranked_time_in_order on ranked_time (puzzle_id, elapsed_millis, arrival);

-- How many times each ten-second band holds, so that a rank counts the rows of one band and not all that are ahead.
-- Triggers keep it, since times also leave by cascade.
create table ranked_band (
    puzzle_id    text collate "C" not null references puzzle on delete cascade,
    start_millis bigint not null,
    times        integer not null,
    primary key (puzzle_id, start_millis)
);

create function band_start(elapsed_millis bigint) returns bigint
    language sql immutable as 'select elapsed_millis - elapsed_millis % 10000';

-- Bands are taken in key order, so two changes cannot deadlock. A puzzle that is being deleted needs no count.
create function count_bands() returns trigger language plpgsql as $$
begin
    insert into ranked_band as band (puzzle_id, start_millis, times)
    select puzzle_id, band_start(elapsed_millis), count(*) * case tg_op when 'INSERT' then 1 else -1 end
    from changed
    where exists (select from puzzle where id = puzzle_id)
    group by 1, 2
    order by 1, 2
    on conflict (puzzle_id, start_millis) do update set times = band.times + excluded.times;
    return null;
end $$;

create trigger count_added after insert on ranked_time
    referencing new table as changed for each statement execute function count_bands();
create trigger count_deleted after delete on ranked_time
    referencing old table as changed for each statement execute function count_bands();
