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

-- The leaderboards. A rank is a count of index entries, which needs no visit to rows that have been vacuumed. So the
-- rows are kept apart from attempts, are never updated, and are vacuumed soon however large the table has grown.
create table ranked_time (
    puzzle_id      text collate "C" not null references puzzle on delete cascade,
    player_id      uuid not null references player on delete cascade,
    elapsed_millis bigint not null,
    -- The order of finishing, which breaks ties whatever the replicas' clocks say.
    arrival        bigint generated always as identity,
    primary key (player_id, puzzle_id)
) with (autovacuum_vacuum_insert_scale_factor = 0, autovacuum_vacuum_insert_threshold = 10000);
create index ranked_time_in_order on ranked_time (puzzle_id, elapsed_millis, arrival);
