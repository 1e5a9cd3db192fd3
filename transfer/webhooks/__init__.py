"""Sending what the whole table sees to Discord, or to any program as signed JSON.

The log is the outbox: each webhook keeps a cursor in it, and a sender follows behind, outside the
campaign's lock. So an action does no work for a webhook, and an outage loses nothing.
"""
