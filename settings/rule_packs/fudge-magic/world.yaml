kind: rules
name: Fudge Magic
tagline: Improvised spells that tire the caster, and can drain their Potential.
credit: After the Fudge SRD, §7.1, by Steffan O'Sullivan and Grey Ghost Press.
