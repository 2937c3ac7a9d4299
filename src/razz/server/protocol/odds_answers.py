"""What the server adds to odds. Only a worker's process may import this, as it loads NumPy."""

from razz.odds.report import OddsJson
from razz.server.protocol.odds import OddsWays


class OddsAnswer(OddsJson):
    ways: OddsWays
