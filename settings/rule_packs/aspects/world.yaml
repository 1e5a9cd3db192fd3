kind: rules
name: Aspects
tagline: Invoke or compel an aspect from the roll panel, and take consequences that pass.
credit: Written for Penuche.
rules:
  fudge_points: true
