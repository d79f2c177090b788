"""What an author is told of each mistake. A key is the name of the method or argument at fault."""

ADVICE: "dict[str, tuple[type[Exception], str]]" = {
    # The screen.
    "show": (TypeError, "screen.show needs a Level or a Maze, not {!r}"),
    "screen": (RuntimeError, "call self.screen.show(level) first: sizes depend on the maze"),
    "theme": (ValueError, "theme must be three or four colours, such as NIGHT, not {!r}"),
    "colour": (ValueError, "a colour must be a number such as RED or 0xFF8000, not {!r}"),
    "floor": (ValueError, "a floor's marker must be one sign or capital, such as '~', not {!r}"),
    "floors": (ValueError, "a maze can have at most {} floors; let some markers share one"),
    "layer": (
        RuntimeError,
        "screen.layer needs displayio: put painter = 'displayio' in your class",
    ),
    "name": (TypeError, "a picture's name must be a string, such as 'coin', not {!r}"),
    "picture": (ValueError, "there is no picture {}.png; add that file to the game's folder"),
    "read": (ValueError, "{} is damaged or from another Carom; flash the game again"),
    "frames": (ValueError, "{!r} cannot be cut into {!r} frames of one width"),
    "sprite": (TypeError, "a sprite needs a picture, such as screen.picture('coin'), not {!r}"),
    "follow": (TypeError, "screen.follow needs a ball from world.add_ball, not {!r}"),
    "remove": (ValueError, "this sprite is not on the screen: it was removed, or its level ended"),
    "ball": (ValueError, "this sprite follows a ball; move the ball with world.place"),
    "move": (TypeError, "a sprite's place must be whole numbers, not {!r}, {!r}; divide with //"),
    "frame": (ValueError, "frame must be from 0 to {}, not {!r}; give screen.picture frames="),
    "words": (TypeError, "words must be a string, not {!r}; screen.counter shows a number"),
    "width": (ValueError, "{!r} does not fit this text; give screen.text width={}"),
    "digits": (ValueError, "a counter needs 1 to 9 digits and fewer decimals, not {!r} and {!r}"),
    "value": (TypeError, "a counter's value must be a whole number, not {!r}; divide with //"),
    "text": (
        ValueError,
        "the top line needs {} characters, and the smallest screen has room for {}; "
        "use shorter labels or fewer digits",
    ),
    # The rest of the kit.
    "run": (TypeError, "run needs a subclass of Game with no (), as in run(Putt), not {!r}"),
    "title": (ValueError, "title must be a string of up to {} characters with no /, not {!r}"),
    "painter": (ValueError, "a game's painter must be 'displayio' or left out, not {!r}"),
    "start": (NotImplementedError, "{} needs a method start(self, level)"),
    "open": (
        RuntimeError,
        "{} has nothing to play: open(), and each dialog before the first level, must call "
        "self.play, self.play_campaign, self.ask or self.leave",
    ),
    "play": (TypeError, "self.play needs a level, such as Level('', maze), not {!r}"),
    "win": (ValueError, "win needs a whole number from 0, and 1 to 3 stars, not {!r} and {!r}"),
    "levels": (IndexError, "there is no level {!r}: the game has {}, counted from 0"),
    "options": (ValueError, "options must be strings, such as ('Yes', 'No'), not {!r}"),
    "then": (TypeError, "then must be a method with no (), such as self.chosen, not {!r}"),
    "controls": (
        ValueError,
        "controls must be up to 5 pairs, each of buttons from UP DOWN LEFT RIGHT A B and up to "
        "12 characters, as in [('LEFT RIGHT', 'aim')], not {!r}",
    ),
    "buttons": (TypeError, "say what about the button, as in buttons.a.pressed or buttons.a.held"),
    "saves": (ValueError, "a save's name must be a short word with no /, such as 'best', not {!r}"),
    "put": (TypeError, "cannot save {!r}; use numbers, strings, lists, and dicts with string keys"),
}
