from bot.common.drawing.paint import GOLD
from bot.table.pictures.faces import avatar
from bot.tournaments.podium import BRONZE, SILVER, Medallist, draw_podium
from tests.bot.table.pictures.looking import opened, plain_png, share_of

LEFT, MIDDLE, RIGHT = ((x, 0, x + 250, 440) for x in (20, 275, 530))
PINK = 255, 0, 255


def podium(*places, avatars=None):
    medallists = [Medallist(n, "Wilhelmina " * 3, False, place) for n, place in enumerate(places)]
    return opened(draw_podium(medallists, avatars or {}))


def test_the_winner_stands_highest_in_the_middle_with_their_own_face():
    image = podium(1, 2, 3, avatars={0: avatar(plain_png(PINK))})
    assert (
        share_of(image, GOLD, MIDDLE) > share_of(image, SILVER, LEFT) > share_of(image, BRONZE, RIGHT) > 0.1
    )
    assert [share_of(image, PINK, box) > 0.1 for box in (LEFT, MIDDLE, RIGHT)] == [False, True, False]


def test_those_who_tie_have_the_same_medal():
    image = podium(1, 2, 2)
    assert round(share_of(image, SILVER, LEFT), 1) == round(share_of(image, SILVER, RIGHT), 1) > 0.1
    assert share_of(image, BRONZE) < 0.001


def test_two_entrants_have_two_steps():
    image = podium(1, 2)
    assert share_of(image, GOLD) > share_of(image, SILVER) > 0.05 > 0.001 > share_of(image, BRONZE)
