-- As in V3: this changes only the catalog, and gives up rather than keep every query waiting behind a long reader.
set local lock_timeout = '2s';

-- A player who signs in has an account in place of a token.
alter table player alter column token_hash drop not null;

-- Who a player is to an OpenID Connect issuer.
create table account (
    issuer    text collate "C" not null,
    subject   text collate "C" not null,
    player_id uuid not null unique references player on delete cascade,
    primary key (issuer, subject)
);
