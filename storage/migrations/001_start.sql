-- +goose Up
CREATE TABLE servers (
    id         TEXT PRIMARY KEY,
    data       TEXT NOT NULL,
    removed_at INTEGER -- Unix time at which the bot was removed
) STRICT;

-- The only place that holds a Discord user id.
CREATE TABLE players (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user   TEXT NOT NULL,
    UNIQUE (server, user)
) STRICT;

CREATE TABLE campaigns (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    data   TEXT NOT NULL
) STRICT;
CREATE INDEX campaigns_by_server ON campaigns (server);

CREATE TABLE characters (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id       TEXT NOT NULL,
    serial   INTEGER NOT NULL,
    owner    INTEGER NOT NULL, -- a player, or 0
    data     TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT;

CREATE TABLE log (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    n        INTEGER NOT NULL, -- counts a campaign's actions, and is never shown
    id       TEXT NOT NULL,
    took     TEXT NOT NULL,    -- the key of a one-time offer that the action used up
    undone   INTEGER NOT NULL DEFAULT 0,
    data     TEXT NOT NULL,
    PRIMARY KEY (campaign, n)
) STRICT;
CREATE INDEX log_by_id ON log (id);

-- The rows that an action changed, as they were before it.
CREATE TABLE undo (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    level    INTEGER NOT NULL,
    n        INTEGER NOT NULL,
    data     TEXT NOT NULL,
    PRIMARY KEY (campaign, level)
) STRICT;

-- Log entries that someone has yet to see. A player's notice goes once it has
-- been seen. Player 0 is every GM, and each who sees it is entered in seen.
CREATE TABLE notices (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    n        INTEGER NOT NULL,
    PRIMARY KEY (campaign, player, n)
) STRICT, WITHOUT ROWID;

CREATE TABLE seen (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    n        INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    PRIMARY KEY (campaign, n, player)
) STRICT, WITHOUT ROWID;

-- Commands that wait for a confirmation.
CREATE TABLE prompts (
    id       TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    data     TEXT NOT NULL
) STRICT;
CREATE INDEX prompts_by_player ON prompts (campaign, player);

CREATE TABLE receipts (
    id TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- When the bot opened a new gateway session, in Unix milliseconds.
CREATE TABLE identifies (at INTEGER NOT NULL) STRICT;
