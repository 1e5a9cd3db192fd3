"""The layers that a request passes through, outermost first."""

from campaigns.live.stream import close_all, with_streams
from penuche.server.body_cap import with_body_cap
from penuche.server.handler import PooledHandler
from penuche.server.lifespan import with_lifespan
from transfer.webhooks import sender

application = with_lifespan(
    with_body_cap(with_streams(PooledHandler())), before_stop=close_all, alongside=sender.running
)
