"""Print a new API token for an account, and nothing else."""

from argparse import ArgumentParser, Namespace
from uuid import UUID

from accounts import tokens
from accounts.models import User, fold
from penuche.cli.credentials import find_user
from penuche.server import upkeep
from rules.errors import Refused


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name")
    parser.add_argument("--read-only", action="store_true", help="it can look, and change nothing")
    parser.add_argument("--campaign", help="the name or id of the only campaign that it opens")


def run(options: Namespace) -> None:
    upkeep.migrate()
    user = find_user(options.name)
    if user.deleted_at:
        raise Refused(f"The account of {user} is deleted. Signing in brings it back.")
    campaign_id = None if options.campaign is None else _campaign_called(options.campaign, user)
    print(tokens.issue_token(user, "Command line", read_only=options.read_only, campaign_id=campaign_id))


def _campaign_called(given: str, user: User) -> UUID:
    campaigns = tokens.campaigns_for(user)
    found = [pk for pk, name in campaigns.items() if fold(given) in (str(pk), fold(name))]
    if len(found) == 1:
        return found[0]
    fault = "is in several campaigns called" if found else "is in no campaign called"
    choices = "".join(f"\n  {pk}  {campaigns[pk]}" for pk in found or campaigns)
    raise Refused(f"{user} {fault} {given!r}." + (choices and f" Give one of these ids:{choices}"))
