"""Names the computer players who make up a large field. Each plays as one of the characters does."""

from itertools import chain, cycle

from engine.players.characters import CAST, CHARACTERS, Character
from engine.table.names import unnumbered

_WOMEN = """
Agnes Aisha Alba Alice Amara Anika Astrid Beth Bianca Birgit Bonnie Carla Carmen Celia Chloe Clara Cora
Daisy Delia Dolly Doris Edith Elena Elsa Enid Esther Farah Fiona Flora Frida Gemma Gloria Grace Greta Hana
Hazel Heidi Hilda Imani Ingrid Irene Iris Ivy Jade Joyce Julia Keiko Kira Layla Lena Lola Lucia Lydia Maeve
Marta Maya Mei Mina Molly Nell Nina Nora Olga Opal Paula Pearl Petra Pilar Polly Rita Rosa Ruby Ruth Sadie
Selma Sofia Stella Suki Sybil Tara Tess Thea Tilly Uma Vera Violet Wanda Wendy Willa Xenia Yara Yuki Zara
Zelda Zoe
"""
_MEN = """
Abel Ahmed Alfie Amir Anton Archie Arlo Axel Basil Boris Bruno Caleb Carlos Cecil Chen Clive Colin Dario
Denis Diego Dmitri Duncan Edgar Emil Enzo Ernie Ezra Fabio Floyd Frank Fritz Gareth Glen Hank Harvey Hassan
Hector Henrik Hiro Idris Igor Ivan Jamal Jasper Joao Jonas Jorge Karl Kenji Kwame Lars Leon Lionel Luca
Magnus Marco Mateo Milo Monty Murray Ned Nigel Nils Noel Omar Oscar Pablo Percy Piet Quinn Rafael Ralph
Ravi Rex Rufus Rupert Sanjay Seth Silas Stan Sven Tariq Tiago Toby Tomas Ulric Victor Vince Wade Wilbur
Xavier Yusuf Yves Zack Zeke
"""
# A woman and a man by turns. Saved games know them by name, and their styles and faces go by this order.
REGULARS = tuple(chain.from_iterable(zip(_WOMEN.split(), _MEN.split(), strict=True)))
WHOLE_CAST = CAST + REGULARS

_PLAYS_AS = dict(zip(WHOLE_CAST, cycle(CHARACTERS.values())))


def character_of(name: str) -> Character:
    return _PLAYS_AS[unnumbered(name)]
