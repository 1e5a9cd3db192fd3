kind: rules
name: Psi
tagline: Powers of the mind, each with its skill, and a Reservoir to draw on in need.
credit: After the Fudge SRD, §7.3, by Steffan O'Sullivan and Grey Ghost Press.
