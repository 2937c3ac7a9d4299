"""The library's schema, as the steps that build it. Never change a step that was released."""

FILE_NAME = "library.db"

_TABLES = (
    # `time` is as `time_of` gives it. Ids are never used twice.
    """CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, key TEXT NOT NULL,
        time TEXT NOT NULL, setting INTEGER NOT NULL, record TEXT NOT NULL,
        UNIQUE (owner, key))""",
    "CREATE INDEX hands_in_order ON hands (owner, id, setting, time)",
    """CREATE TABLE settings (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, site TEXT NOT NULL, game TEXT NOT NULL,
        betting TEXT NOT NULL, stakes TEXT NOT NULL, players INTEGER NOT NULL,
        currency TEXT NOT NULL, decimals INTEGER NOT NULL, unit INTEGER NOT NULL,
        UNIQUE (owner, site, game, betting, stakes, players, currency, decimals, unit))""",
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, name TEXT NOT NULL,
        hands INTEGER NOT NULL DEFAULT 0, as_hero INTEGER NOT NULL DEFAULT 0,
        UNIQUE (owner, name))""",
    # There are few ways to play a hand, so each is kept once.
    """CREATE TABLE patterns (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, marks TEXT NOT NULL, UNIQUE (owner, marks))""",
    # A player's hands lie together, in order. `net` is null if the history stops early, and
    # `luck` is null until an all-in has been worked out.
    """CREATE TABLE seats (
        player INTEGER NOT NULL, time TEXT NOT NULL, hand INTEGER NOT NULL,
        seat INTEGER NOT NULL, hero INTEGER NOT NULL, setting INTEGER NOT NULL,
        pattern INTEGER NOT NULL, start TEXT NOT NULL, net INTEGER,
        all_in INTEGER NOT NULL, luck REAL,
        PRIMARY KEY (player, time, hand, seat)) WITHOUT ROWID""",
)

_COPIES_AND_TIMES = (
    # `deal` is as `deal_of` gives it, to find a copy of a hand that has another key.
    "ALTER TABLE hands ADD COLUMN deal TEXT NOT NULL DEFAULT ''",
    """UPDATE hands SET deal = CASE json_extract(record, '$.heading.id')
        WHEN '' THEN time || (
            SELECT group_concat(substr(value, 1, 6), '') FROM json_each(record, '$.cards'))
        ELSE json_extract(record, '$.heading.id') || (
            SELECT group_concat(substr(value, 5, 2), '') FROM json_each(record, '$.cards'))
        END WHERE CASE WHEN json_valid(record) THEN
            json_type(record, '$.heading.id') = 'text' AND json_type(record, '$.cards[0]') = 'text'
        END""",
    "CREATE INDEX hands_by_deal ON hands (owner, deal)",
    # Times were by each record's own clock, and midnight stood for an unknown time of day.
    """UPDATE hands SET time = CASE
        WHEN time GLOB '*T00:00:00' THEN substr(time, 1, 10)
        WHEN NOT json_valid(record) THEN time
        WHEN json_extract(record, '$.heading.time') GLOB '*T*[+-]*' THEN
            coalesce(strftime('%Y-%m-%dT%H:%M:%SZ', json_extract(record, '$.heading.time')), time)
        ELSE time END""",
    "UPDATE seats SET time = coalesce((SELECT time FROM hands WHERE id = hand), time)",
    # Full Tilt sorts the down cards that it shows, so they are no starting hand.
    """UPDATE seats SET start = '' WHERE start != '' AND NOT hero AND NOT all_in
        AND setting IN (SELECT id FROM settings WHERE site = 'Full Tilt')
        AND (SELECT CASE WHEN json_valid(record) THEN
            json_extract(record, '$.cards[' || seat || ']') END FROM hands WHERE id = hand)
        GLOB '????????????[^?]?'""",
)

MIGRATIONS = (_TABLES, _COPIES_AND_TIMES)
