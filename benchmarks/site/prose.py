"""Made-up text, in which a few words are common and most are rare, as in a real language."""

from itertools import accumulate, product
from random import Random

_SYLLABLES = [f"{consonant}{vowel}" for consonant, vowel in product("bdklmnrt", "aeiou")]
_WORDS = ["".join(each) for each in Random(0).sample(list(product(_SYLLABLES, repeat=3)), 5000)]
_ZIPF = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


def prose(generator: Random, words: int) -> str:
    return " ".join(generator.choices(_WORDS, cum_weights=_ZIPF, k=words))
