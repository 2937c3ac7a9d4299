"""The routes of the study pages: hands and their histories, odds, advice and practice."""

from razz.server.routes.study import (
    builder,
    charts,
    coach,
    lessons,
    libraries,
    odds,
    practice,
    replayer,
    searches,
    solver,
    stats,
    summary,
    table_histories,
)

MODULES = (
    builder,
    charts,
    coach,
    lessons,
    libraries,
    odds,
    practice,
    replayer,
    searches,
    solver,
    stats,
    summary,
    table_histories,
)
