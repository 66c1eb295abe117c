from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from benchmarks.pictures import photograph
from bot.table.pictures.faces import avatar, initials, portrait
from bot.table.pictures.picture import draw_table, layout_of
from engine.players.characters import CAST
from engine.players.regulars import WHOLE_CAST
from engine.table.names import distinct
from engine.tournament.format import MAX_ENTRANTS
from tests.bot.table.pictures.looking import dealt, opened, plain_png, scene, seen, share_of
from tests.engine.telling import changed, play, with_hand

MAGENTA = (250, 0, 250)


def small(face):
    return face.cut(25, faded=False).convert("RGB")


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def test_every_computer_has_a_face_that_is_its_own_at_25_pixels():
    assert min(difference(*pair) for pair in combinations(map(small, map(portrait, CAST)), 2)) > 35


def test_the_largest_field_has_a_name_and_a_face_for_each_computer():
    assert len(set(WHOLE_CAST)) == len(WHOLE_CAST) >= MAX_ENTRANTS - 1
    assert min(difference(*pair) for pair in combinations(map(small, map(portrait, WHOLE_CAST)), 2)) > 10


def test_a_computer_keeps_its_face_beside_a_namesake_who_does_not_get_it():
    assert portrait(distinct("Mabel", ["Mabel"])) is portrait("Mabel")
    person = changed(game_named("Mabel"), 1, computer=False)
    computer = changed(game_named("Mabel"), 1, computer=True)
    box = layout_of(scene(person))[0].face
    assert difference(seen(person).crop(box), seen(computer).crop(box)) > 35


def game_named(name):
    return changed(dealt(1000, 1000), 1, name=name)


@pytest.mark.parametrize(("name", "like"), [("ada lovelace king", "A L"), ("_ada", "Amy"), ("Саша", "Сева")])
def test_initials_are_the_first_letters_of_two_words(name, like):
    assert initials(name, 0) is initials(like, 0)
    assert small(initials(name, 0)) != small(initials("Zed", 0))


def test_no_two_chairs_share_a_colour():
    assert len({small(initials("Ada", chair)).getpixel((0, 0)) for chair in range(10)}) == 10


def test_ten_avatars_keep_their_own_colours_in_one_small_picture():
    table = scene(dealt(*[1000] * 10))
    colours = [(250, 25 * n, 250 - 25 * n) for n in range(10)]
    own = {
        player.id: avatar(plain_png(colour)) for player, colour in zip(table.by_chair, colours, strict=True)
    }
    picture = opened(draw_table(table, own))
    assert [picture.getpixel((place.face.x, place.face.y)) for place in layout_of(table)] == colours
    assert len(draw_table(table, {player.id: avatar(photograph()) for player in table.players})) < 80_000


def test_a_face_fades_when_its_player_folds():
    game = dealt(1000, 1000, 1000)
    folded, avatars = with_hand(game, play(game.hand, "fold")), {game.actor.id: avatar(plain_png(MAGENTA))}
    shares = [share_of(opened(draw_table(scene(state), avatars)), MAGENTA) for state in (game, folded)]
    assert shares[0] > shares[1] == 0


def test_a_clear_avatar_of_any_shape_gets_a_backdrop():
    assert max(small(avatar(plain_png((*MAGENTA, 0), (90, 30)))).getpixel((12, 12))) < 60
