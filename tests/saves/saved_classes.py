"""The classes that tests/saves/v1/custom_class.json names, as they were when it was saved."""

from attrs import frozen

import dotarules as dr
from dotarules import effects as fx


@frozen
class Charge(fx.Effect):
    tag = "custom:charge"
    by: int
    label: str = "charges"

    def resolve(self, ctx, hero):
        ctx.remember(hero, self.label, ctx.recall(hero, self.label, 0) + self.by)
        ctx.remember(hero, "charged_by", ctx.card)

    def describe(self, text):
        english, spanish = "{hero} gains {n} {label}", "{hero} gana {n} {label}"
        return text.say(english, {"es": spanish}, n=self.by, label=self.label)


@frozen
class Echo(fx.Trigger):
    """Sets itself off without end."""

    tag = "custom:echo"
    event = dr.ValueChanged

    def matches(self, event, bearer):
        return event.hero == bearer and event.name == "echoes"

    def react(self, ctx, event, bearer):
        ctx.run([Charge(1, "echoes")], bearer)

    def describe(self, text):
        return text.say("{hero} echoes", {"es": "{hero} resuena"})


@dr.hookimpl
def dotarules_effects():
    return [Charge, Echo]
