kind: rules
name: Fantasy
tagline: Four kinds of magic, with weapons, armour, races, a ranger, magic items and creatures.
credit: After the Fudge SRD, §2.3.5, 4.5.4, 6 and 8, by Steffan O'Sullivan and Grey Ghost Press.
advice: Where Health is your damage capacity trait, switch off “Damage capacity lessens damage”, since these creatures and races are figured without it.
