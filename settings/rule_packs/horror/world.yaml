kind: rules
name: Horror
tagline: Sanity that frays, fear checks, and forbidden lore at a price.
credit: Written for Penuche.
