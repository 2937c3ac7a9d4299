"""Joining and leaving the club. Each change is logged, as done `by` someone at the time `now`."""

from razz.club.members import INVITATION_DAYS, Account, Invitation
from razz.club.state import Club
from razz.table import Refused


def invite(club: Club, account: Account, code_hash: str, by: str, now: float) -> None:
    """Let someone choose a passphrase. A member's old one holds until they have."""
    club.members.check_room(account)
    account.invitation = Invitation(code_hash, now + INVITATION_DAYS * 24 * 3600)
    name = account.name
    club.note(
        now, by, f"Made a link to let {name} back in" if account.is_member else f"Admitted {name}"
    )


def withdraw(club: Club, account: Account, by: str, now: float) -> None:
    if account.invitation is None:
        raise Refused(f"{account.name} has no link to withdraw")
    account.invitation = None
    club.note(now, by, f"Withdrew the link for {account.name}")
    club.drop_if_unused(account)


def check_may_accept(club: Club, account: Account, browser: str) -> None:
    members = club.members
    members.check_room(account)
    holder = members.with_person(members.person_at(browser))
    if browser in members.browsers and holder is not account:
        raise Refused("this browser is signed in as someone else: sign out first")


def accept(club: Club, account: Account, browser: str, passphrase_hash: str, now: float) -> None:
    """Make the browser's person the invited member, with whatever they have won as a guest."""
    check_may_accept(club, account, browser)
    members = club.members
    person = members.person_at(browser)
    if not account.is_member:
        text = "joined the club"
    elif person == account.person:
        text = "chose a new passphrase"
    else:
        text = "was let back in, without their earlier down cards"
    club.note(now, account.name, f"{account.name} {text}")
    take_over_guest(club, person, account, now)
    members.enrol(account, browser, passphrase_hash)


def take_over_guest(club: Club, person: str, account: Account, now: float) -> None:
    """Give a member the results that they have had as a guest, under the id `person`."""
    if (guest := club.members.with_person(person)) and guest is not account:
        guest.person = None
        if guest.merged_into is None:
            merge(club, guest, account, account.name, now)


def rename(club: Club, account: Account, name: str, by: str, now: float) -> None:
    old = account.name
    club.members.rename(account, name)
    if account.name != old:
        club.note(now, by, f"Renamed {old} to {account.name}")


def remove(club: Club, account: Account, by: str, now: float) -> None:
    """End a membership. The account stays, as its results and balance are others' too."""
    if not account.is_member:
        raise Refused(f"{account.name} is not a member")
    account.passphrase_hash, account.invitation = None, None
    club.note(now, by, f"Removed {account.name} from the club")


def merge(club: Club, guest: Account, into: Account, by: str, now: float) -> None:
    club.members.merge(guest, into)
    club.note(now, by, f"Gave the results and balance of {guest.name} to {into.name}")
