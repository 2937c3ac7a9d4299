"""The library's schema, as the steps that build it. Never change a step that was released."""

FILE_NAME = "library.db"

_TABLES = (
    # `time` is the record's own clock in ISO form, or empty. Ids are never used twice.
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

MIGRATIONS = (_TABLES,)
