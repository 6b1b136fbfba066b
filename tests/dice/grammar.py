"""Random expressions in the shape of the grammar. `size` is the most dice, and the most sides, of a term."""

from dicetrail.systems.dice.parse.dialects import DIALECTS

RELATIONS = ["", "", "=", "<", ">", "<=", ">="]


class Grammar:
    def __init__(self, random, dialect, size=4, loops=True):
        self.random, self.dialect, self.size = random, dialect, size
        self.modifiers = {
            spelling: action
            for spelling, action in DIALECTS[dialect].modifiers.items()
            if loops
            or (
                spelling not in ("rr", "x", "e", "!", "!!", "!p", "!!p", "u")
                and (dialect, spelling) != ("roll20", "r")
            )
        }

    def one_in(self, odds):
        return self.random.randint(1, odds) == odds

    def number(self, low=0):
        if self.dialect != "avrae" and self.one_in(15):
            return self.random.choice(["(1d2)", "(1d3+1)", "(1+1)"])
        return str(self.random.randint(low, self.size))

    def target(self):
        if self.dialect == "avrae":
            return self.random.choice(["", "", "<", ">", "h", "l"]) + self.number()
        return self.random.choice(RELATIONS + ["<>"] * (self.dialect == "standard")) + self.number()

    def modifier(self, spellings):
        spelling = self.random.choice(spellings)
        if spelling not in self.modifiers:
            return self.random.choice("<>=") + self.number()
        takes = self.modifiers[spelling].takes
        if takes != "target":
            return spelling + ("" if takes == "nothing" else self.number())
        if self.dialect == "foundry" and spelling[0] in "rx" and self.one_in(3):
            return f"{spelling}{self.random.randint(1, 3)}{self.random.choice(RELATIONS[2:])}{self.number()}"
        return spelling + ("" if self.dialect != "avrae" and self.one_in(4) else self.target())

    def suffix(self, spellings, most):
        spellings = [*spellings, *["count"] * 2 * (self.dialect == "roll20")]
        return "".join(self.modifier(spellings) for _ in range(self.random.randint(0, most)))

    def dice(self):
        sides = "F" if self.dialect != "avrae" and self.one_in(10) else self.number(2)
        if self.dialect == "standard" and self.one_in(8):
            sides = str([self.random.randint(-1, self.size + 1) for _ in range(self.random.randint(1, 4))])
        sides += ".1" if (sides, self.dialect) == ("F", "standard") and self.one_in(2) else ""
        return f"{self.number(int(not self.one_in(20)))}d{sides}{self.suffix(self.modifiers, 3)}"

    def term(self, depth):
        kind = self.random.randint(0, 9 if depth else 6)
        if kind < 6:
            return self.dice() + ("[fire]" if self.one_in(10) else "")
        if kind == 6:
            return self.number()
        if kind == 7:
            names = ["", "-"] if self.dialect == "avrae" else ["", "-", "floor", "ceil", "round", "abs"]
            return f"{self.random.choice(names)}({self.expression(depth - 1)})"
        members = [self.expression(depth - 1) for _ in range(self.random.randint(1, 3))]
        if self.dialect == "avrae":
            return f"({','.join(members)}){self.suffix(['k', 'p', 'kh', 'kl', 'ph', 'pl'], 2)}"
        if len(members) > 1 and self.one_in(4):
            return f"{self.random.choice(['min', 'max'])}({','.join(members)})"
        counts = [] if self.dialect == "roll20" else ["cs", "df"]
        return f"{{{','.join(members)}}}{self.suffix(['kh', 'kl', 'dh', 'dl', *counts], 2)}"

    def expression(self, depth=2):
        dialect = DIALECTS[self.dialect]
        operators = ["+", "+", "+", "+", "-", "-", *dialect.products, *dialect.powers]
        operators += [">", "<=", "=="] * (self.dialect in ("standard", "avrae"))
        text = self.term(depth)
        while self.one_in(3):
            text += f" {self.random.choice(operators)} {self.term(depth)}"
        return text
