"""A GM and two players do things at random, through the real pages and the API.

After each step nothing has given a 500, no player has been sent a marker word that wasn't revealed to them,
and every `@check` holds. At the end of a game, export and import give equal data.

To add a feature, put a module in `features/`. It is found by itself, and each of these parts is optional:

    def plant(game):  # Once, as a game starts. Keep it small. `game` is an `AreaTable` too.
        game.add(Letter, text=game.secret("letter"), audience=Audience.GM)

    def pages(game):  # Where players would meet its secrets. They keep reading these.
        return ["letters/"]

    @step(weight=2)  # One thing that somebody does.
    def send_a_letter(game):
        letter, player = game.any(Letter), game.any_player()  # With no letter, another step is taken.
        if game.post(game.gm, f"letters/{letter.pk}/send/", to=player.pk):  # False if it was refused.
            game.revealed(letter.text, to=[player])

    @step()
    def answer_a_letter(game):  # `fill` sends a dialog with any of its choices; `press_any` finds a button.
        game.press_any(game.anyone(), "letters/", leading_to="answer/|burn/")

    @check  # After every step.
    def no_letter_is_sent_twice(game):
        assert ...

Take every choice from `game.chance`, so that a game repeats. `game.py` has the rest of what a step can do.

    scripts/test tests/stateful                            the quick run
    scripts/test tests/stateful --steps-from letters       only that module's steps, to try them out
    scripts/test tests/stateful --games 50 --luck 7 -s     a long run, which lists how each step fared

A long game takes about ten seconds.
A failure prints the game's requests in order. Mend the fault, and keep the case as an ordinary test.
"""
