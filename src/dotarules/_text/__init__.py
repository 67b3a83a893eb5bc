"""Sentences for cards, events, refusals and mistakes, in any language."""
