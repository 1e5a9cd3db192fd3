from django import template

from rules import money

register = template.Library()
register.filter("sum", money.written)
register.filter("signed_sum", money.written_with_sign)
