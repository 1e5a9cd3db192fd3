from campaigns.models import Member
from campaigns.panels import Values, panel
from play.plans import queries

TOPICS = ("plans.plan", "plans.answer", "campaigns.member")


@panel("sessions", "wrap-up-next", template="plans/upcoming.html", watch=(*TOPICS, "plans.feed"))
def upcoming(member: Member) -> Values:
    """A feed can be revoked even while nothing is planned."""
    plans, has_feed = queries.upcoming(member), queries.feed_of(member) is not None
    if not (plans or has_feed or member.is_gm):
        return None
    to_lend = [{"id": each.pk, "name": each.name} for each in queries.to_lend(member, plans)]
    topics = [str(each["id"]) for each in to_lend]
    return {"plans": plans, "has_feed": has_feed, "to_lend": to_lend, "topics": topics}


@panel("home-now", template="plans/parts.html#home", order=5, watch=TOPICS)
def next_session(member: Member) -> Values:
    """The next date, or failing that the next choice of dates."""
    plans = queries.upcoming(member)
    first = next((each for each in plans if each.settled), None) or next(iter(plans), None)
    return {"next": first} if first else None
