"""A copy of a browser's secret in a cookie, as Safari clears localStorage after a week away.

The cookie is no credential for any other route. It only gives our own page its secret back, so
a request that another site has the browser send still speaks for nobody.

Cookies ignore the port, so other servers on this host need care. Over plain HTTP the cookie's
path holds our port, so they are not sent it unless they ask at that very path. Its name and
value are sealed with this server's key, so they can't make one up, or overwrite one unseen. One
that does ask at that path can replay what it gets here: no cookie can prevent that.
"""

from typing import NotRequired, TypedDict

from fastapi import APIRouter, HTTPException, Request, Response

from razz.server.identity import check_secret
from razz.server.routes.state import state_of
from razz.server.routes.visitor import bearer_secret
from razz.server.seal import Seal

router = APIRouter(prefix="/api")
LIFETIME = 400 * 24 * 3600
"""The longest that browsers allow. Each visit starts it again."""


class KeptSecret(TypedDict):
    secret: NotRequired[str | None]


# It is cheap and outside the server's rate, since a new browser can't reach a table without it.
@router.post("/identity/{port:int}", response_model=None)
async def keep_or_restore_secret(request: Request, response: Response) -> KeptSecret:
    """Keep the secret that is sent in the cookie. If none is sent, return the cookie's."""
    origin = request.headers.get("origin")  # The guard has refused any but our own.
    if origin is None:
        raise HTTPException(403, "Only this server's own pages may ask that.")
    secure = origin.startswith("https:")
    # Browsers let no sibling domain or plain HTTP page set a __Host- cookie. Its path must be /.
    prefix, path = ("__Host-razz-", "/") if secure else ("razz-", request.url.path)
    seal = state_of(request).seal
    kept = _kept_secrets(request.cookies, prefix, seal)
    secret = bearer_secret(request)
    if not secret:
        # Browsers list the longest path first, then the oldest, so one planted later comes after.
        return {"secret": next(iter(kept.values()), None)}
    check_secret(secret)
    tag, sealed = seal.close(secret)
    for stray in kept.keys() - {prefix + tag}:
        response.delete_cookie(stray, path, secure=secure, httponly=True)
    response.set_cookie(prefix + tag, sealed, LIFETIME, path=path, secure=secure, httponly=True)
    return {}


def _kept_secrets(cookies: dict[str, str], prefix: str, seal: Seal) -> dict[str, str]:
    """The secrets in the cookies that this server sealed, by name, in the browser's order."""
    return {
        name: secret
        for name, sealed in cookies.items()
        if name.startswith(prefix) and (secret := seal.open(name.removeprefix(prefix), sealed))
    }
