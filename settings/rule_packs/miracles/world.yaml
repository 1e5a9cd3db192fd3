kind: rules
name: Miracles
tagline: Anyone can petition a god. The favoured are heard more often.
credit: After the Fudge SRD, §7.2, by Steffan O'Sullivan and Grey Ghost Press.
