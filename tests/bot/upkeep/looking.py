from tests.bot.room import buttons, words

OUT_OF_DATE = "That button is out of date"


def as_they_are(*channels):
    """Every message with an embed, by its id."""
    return {
        message.id: (words(message), [button.custom_id for button in buttons(message).values()])
        for channel in channels
        for message in channel.history()
        if message.embeds and not message.flags.ephemeral
    }


def left_alone(before, *channels):
    now = as_they_are(*channels)
    return {message_id: now.get(message_id) for message_id in before} == before


def notices(channel):
    return [
        m.content
        for m in channel.history()
        if "restored from a backup" in m.content and not m.flags.ephemeral
    ]
