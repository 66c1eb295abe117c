"""Says what a proof shows and what it does not, or why it fails."""

from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from engine.sealing.proofs import Flaw, Forgery, Proof

_FLAWS = {
    Flaw.MALFORMED: N_("This is not a proof as the bot writes them ({cause})."),
    Flaw.NOT_SEALED: N_("This deck is not the one that the fingerprint seals for this hand."),
    Flaw.WORDS_CHANGED: N_("The words of a cut are not those that the deck was cut with."),
    Flaw.SWAPPED: N_("{card} is not the card that was sealed for its place."),
    Flaw.REPEATED: N_("{card} was sealed twice, and a deck holds only one."),
}


def what_it_proves(proof: Proof) -> str:
    if proof.cuts:
        return sentences(
            _(
                "This proves that the deck was fixed before play, that no card you saw was swapped, and "
                "that the dealer sealed it without knowing where any card would fall."
            ),
            _("It cannot prove that whoever runs the bot never looked at the cards."),
        )
    return sentences(
        _("This proves that the deck was fixed before play, and that no card you saw was swapped."),
        _(
            "It cannot prove that whoever runs the bot never looked at the cards or, "
            "since nobody had cut, that they did not choose the order."
        ),
    )


def erased_note(proof: Proof) -> str:
    if all(cut.words is not None for cut in proof.cuts):
        return ""
    return _(
        "Someone who cut has asked to be forgotten, so a hash stands in for their words. "
        "It can be checked only against the words as the table saw them."
    )


def flaw(forgery: Forgery) -> str:
    return _(_FLAWS[forgery.flaw]).format(**forgery.details)
