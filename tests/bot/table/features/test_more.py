from tests.bot.room import labels, words


async def test_the_table_has_three_lines_and_more_has_the_rest(room, three, interlude):
    await room.wager(room.ada, 60)
    turn, pot, last = room.table.embeds[0].description.splitlines()
    assert turn.startswith("**Ben** to act · ends <t:")
    assert (pot, last) == ("Blinds 10/20 · Pot **90**", "Ada raises to 60 · 50 to call")
    assert labels(room.table) == ["Fold", "Call 50", "Raise", "My cards", "Hint", "Join", "More"]
    await interlude()
    told = words(await room.more(room.moderator))
    assert "▸ **Ben** · 990 · bet 10\nCy · 980 · bet 20\nAda (button) · 940 · bet 60" in told
    assert "rise to 15/30 in 5 hands" in told
    await room.more(room.moderator)
    assert len(room.whispers(room.moderator)) == 1


async def test_more_offers_each_reader_what_their_seat_allows(room):
    await room.start(room.ada, room.ben, room.cy, mode="cash", computers=0)
    await room.press(room.cy, "Sit out")
    anyones = labels(await room.more(room.person("Di")))
    assert anyones == ["Scores", "How to play", "Always as text: off", "Close"]
    mores = [labels(await room.more(person)) for person in (room.ada, room.cy)]
    offered = [[label for label in more if label not in anyones] for more in mores]
    assert offered == [["Rebuy", "Sit out", "Leave", "Host", "Cut"], ["I'm back", "Rebuy", "Leave", "Cut"]]


async def test_text_can_be_a_persons_default(room, three, interlude):
    ada, ben, cy = three
    await room.press(ben, "Always as text: off", await room.more(ben))
    assert "▸ **Ada** (button) · 1,000" in words(room.seat(ben))
    await interlude()
    await room.press(ada, "Fold")
    await room.press(ben, "Fold")
    assert "Hand 2, in full" in words(room.seat(ben))
    assert not room.seat(cy).embeds


async def test_a_finished_hand_shrinks_to_its_result(room):
    room.stack("7s2h", "AdAc")
    room.stack("KsKh", "QdQc")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")
    await room.play_on(room.ada, room.ben, until="Hand 3")
    uncalled, showdown = room.titled("Hand 1"), room.titled("Hand 2")
    assert (
        words(uncalled)
        == "Hand 1\n**Ben** wins 20. Everyone else folded.\nFirst hand? **Review** grades your play."
    )
    assert words(showdown) == "Hand 2\n**Ada** wins 40. Pair of kings beats Ben's pair of queens."
    assert (len(uncalled.attachments), len(showdown.attachments)) == (0, 1)
    assert "Ada · 990 · folded" in await room.in_full("Hand 1")


async def test_long_names_are_cut_on_the_table_and_still_told_apart(room):
    twins = [room.person(f"twin{n}", nick="Wilhelmina Featherstonehaugh") for n in range(2)]
    await room.start(*twins, computers=0)
    await room.press(twins[0], "Call 10")
    assert "**Wilhelmina…\xa0(2)** to act" in words(room.table)
    assert "Wilhelmina… calls 10" in words(room.table)
