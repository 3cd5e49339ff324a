-- A row never changes, except that it may become listed.
create table puzzle (
    id         text collate "C" primary key,
    -- The SHA-256 of what the puzzle answers: a request and its seed, a challenge's period, or a setter's content.
    -- Being unique, it settles every race between replicas.
    lookup_key text collate "C" not null unique,
    origin     text not null check (origin in ('generated', 'setter', 'challenge')),
    type       text collate "C" not null,
    difficulty text collate "C",
    listed     boolean not null,
    created_at timestamptz not null,
    period     text,
    opens_at   timestamptz,
    closes_at  timestamptz,
    -- The version of the shape of content.
    format     smallint not null,
    content    jsonb not null,
    constraint puzzle_challenge_has_window
        check (num_nonnulls(period, opens_at, closes_at) = case origin when 'challenge' then 3 else 0 end)
);

-- One index for each combination of filters, so that every page is a short backward scan.
create index puzzle_listed on puzzle (created_at, id) where listed;
create index puzzle_listed_by_type on puzzle (type, created_at, id) where listed;
create index puzzle_listed_by_difficulty on puzzle (difficulty, created_at, id) where listed;
create index puzzle_listed_by_both on puzzle (type, difficulty, created_at, id) where listed;

create index puzzle_expiry on puzzle (created_at) where origin = 'generated';
