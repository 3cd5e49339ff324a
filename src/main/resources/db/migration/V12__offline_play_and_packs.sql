-- As in V3: this changes only the catalog, and gives up rather than keep every query waiting behind a long reader.
set local lock_timeout = '2s';

-- Set on a puzzle that the operator has chosen as a challenge, until that closes.
alter table puzzle add column hidden_until timestamptz;

alter table player add column hidden boolean not null default false;

alter table attempt
    -- The app's own JSON. As text it comes back as it was sent, and may hold an escaped NUL.
    add column state text,
    -- Rises with each change to the board, the notes or the state.
    add column revision integer not null default 0,
    add column saved_at timestamptz,
    -- It was started again before it was solved.
    add column restarted boolean not null default false,
    add column faster_than double precision,
    -- The clock of a replay after the result was set.
    add column replay_started_at timestamptz,
    add column replay_paused_at timestamptz,
    add column replay_paused_millis bigint,
    add column replay_elapsed_millis bigint;

-- A solve that used help or was too fast has no time.
alter table solve alter column active_millis drop not null;

-- How many players have started a puzzle, and how many have solved it in each band of ten seconds or with no time. A
-- puzzle's statistics then read a few hundred rows, however many have played. Starts are spread over a few slots, so
-- that they do not all wait for one row at midnight.
create table puzzle_count (
    puzzle_id text collate "C" not null references puzzle on delete cascade,
    kind      text collate "C" not null check (kind in ('started', 'timed', 'untimed')),
    slot      bigint not null,
    players   integer not null,
    primary key (puzzle_id, kind, slot)
);

-- The row of puzzle_count that each attempt and each solve is counted in.
create view counted_play as
select puzzle_id, player_id, 'started' as kind, get_byte(uuid_send(player_id), 15) % 16 as slot from attempt
union all
select puzzle_id, player_id, case when active_millis is null then 'untimed' else 'timed' end,
       coalesce(band_start(active_millis), 0)
from solve;

create table pack (
    id         text collate "C" primary key,
    title      text not null,
    created_at timestamptz not null
);
create index pack_in_order on pack (created_at, id);

create table pack_level (
    pack_id       text collate "C" not null references pack on delete cascade,
    position      integer not null,
    section       integer not null,
    section_title text,
    puzzle_id     text collate "C" not null references puzzle on delete cascade,
    primary key (pack_id, position)
);
create index pack_level_by_puzzle on pack_level (puzzle_id);
